#include "app/loading/watch.h"

#include "app/loading/used_files.h"
#include "base/clock.h"
#include "base/path.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#define SETTLE_NS (50 * NS_PER_MS) /* one save can take several steps */
#define FOLDER_EVENTS (IN_DELETE_SELF | IN_MOVE_SELF)
#define FILE_EVENTS (IN_CLOSE_WRITE | IN_MOVED_TO | IN_CREATE | IN_ATTRIB)

enum {
    /* Two files a picture, and room for the rest: each by its name, and by where it leads. */
    MAX_ENTRIES = 2 * (2 * (MAX_LEVEL_FRAMES + MAX_SHEETS) + 2 * MAX_OWN_SOUNDS),
};

struct entry {
    int folder; /* a watch descriptor */
    char name[NAME_MAX + 1];
};

struct watch {
    int fd;
    int failure; /* an errno, of the latest file that could not be watched */
    int64_t deadline_ns;
    int count;
    struct entry entries[MAX_ENTRIES];
};

static bool fail(struct error *error) {
    return error_set(error, "cannot watch the level for changes: %s", strerror(errno));
}

struct watch *watch_create(struct error *error) {
    struct watch *watch = calloc(1, sizeof *watch);
    if (watch == NULL || (watch->fd = inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) < 0) {
        fail(error);
        free(watch);
        return NULL;
    }
    watch->deadline_ns = INT64_MAX;
    return watch;
}

void watch_destroy(struct watch *watch) {
    if (watch != NULL) {
        close(watch->fd);
        free(watch);
    }
}

/* Where the folder is missing too, waits for that to appear instead. Cuts `path` up. */
static bool add_entry(struct watch *watch, char *path) {
    if (watch->count == MAX_ENTRIES) {
        return true;
    }
    struct entry *entry = &watch->entries[watch->count];
    bool is_missing;
    do {
        snprintf(entry->name, sizeof entry->name, "%s", path_file_name(path));
        path = dirname(path);
        entry->folder =
            inotify_add_watch(watch->fd, path, FILE_EVENTS | FOLDER_EVENTS | IN_ONLYDIR);
        is_missing = entry->folder < 0 && (errno == ENOENT || errno == ENOTDIR);
    } while (is_missing && strcmp(path, ".") != 0);
    watch->count += entry->folder >= 0;
    return entry->folder >= 0;
}

static bool add_file(void *context, const char *path) {
    struct watch *watch = context;
    char *copy = strdup(path);
    char *target = realpath(path, NULL);
    bool is_added =
        copy != NULL && add_entry(watch, copy) && (target == NULL || add_entry(watch, target));
    watch->failure = is_added ? watch->failure : errno;
    free(target);
    free(copy);
    return true; /* the others are still worth watching */
}

bool watch_follow(struct watch *watch, const struct loaded_level *loaded, struct error *error) {
    watch->count = watch->failure = 0;
    used_files_visit(loaded, add_file, watch);
    errno = watch->failure;
    return watch->failure == 0 || fail(error);
}

int watch_fd(const struct watch *watch) {
    return watch->fd;
}

int64_t watch_deadline(const struct watch *watch) {
    return watch->deadline_ns;
}

static bool is_of_interest(const struct watch *watch, const struct inotify_event *event) {
    for (int i = 0; i < watch->count; i++) {
        const struct entry *entry = &watch->entries[i];
        if (entry->folder == event->wd && (event->len > 0 ? strcmp(entry->name, event->name) == 0
                                                          : (event->mask & FOLDER_EVENTS) != 0)) {
            return true;
        }
    }
    return (event->mask & IN_Q_OVERFLOW) != 0;
}

bool watch_has_fired(struct watch *watch, int64_t now_ns) {
    _Alignas(struct inotify_event) char buffer[4096];
    ssize_t length = read(watch->fd, buffer, sizeof buffer);
    for (ssize_t offset = 0; offset < length;) {
        const struct inotify_event *event = (const void *)(buffer + offset);
        if (is_of_interest(watch, event)) {
            watch->deadline_ns = now_ns + SETTLE_NS;
        }
        offset += (ssize_t)(sizeof *event + event->len);
    }
    if (now_ns < watch->deadline_ns) {
        return false;
    }
    watch->deadline_ns = INT64_MAX;
    return true;
}
