#include "level/pack/folder.h"

#include "base/limits.h"
#include "level/pack/names.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MAX_DEPTH = 32
};

/* The folders that are being gone through, from the top down. */
struct walk {
    DIR *folders[MAX_DEPTH];
    int depth;
    int folder_count;
    struct pack_name name; /* of the latest entry */
    size_t name_starts[MAX_DEPTH];
};

bool folder_holds(const char *path, const char *name) {
    DIR *folder = opendir(path);
    const struct dirent *entry = NULL;
    while (folder != NULL && (entry = readdir(folder)) != NULL &&
           strcasecmp(entry->d_name, name) != 0) {
    }
    bool is_found = entry != NULL;
    if (folder != NULL) {
        closedir(folder);
    }
    return is_found;
}

static bool enter(struct walk *walk, const char *name, struct error *error) {
    if (walk->depth == MAX_DEPTH || ++walk->folder_count > MAX_PACK_FILES) {
        return error_set(error, "it has more folders than the limit of %d a pack, or %d deep",
                         MAX_PACK_FILES, MAX_DEPTH);
    }
    int descriptor = openat(dirfd(walk->folders[walk->depth - 1]), name,
                            O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *folder = descriptor < 0 ? NULL : fdopendir(descriptor);
    if (folder == NULL) {
        error_set(error, "%s: %s", walk->name.text, strerror(errno));
        if (descriptor >= 0) {
            close(descriptor);
        }
        return false;
    }
    size_t length = strlen(walk->name.text);
    walk->name.text[length] = '/';
    walk->name_starts[walk->depth] = length + 1;
    walk->folders[walk->depth++] = folder;
    return true;
}

static bool visit(struct walk *walk, const char *name, struct file_list *list,
                  struct error *error) {
    size_t start = walk->name_starts[walk->depth - 1];
    struct stat status;
    if (pack_name_is_hidden(name) ||
        fstatat(dirfd(walk->folders[walk->depth - 1]), name, &status, AT_SYMLINK_NOFOLLOW) != 0) {
        return true;
    }
    if (start + strlen(name) >= sizeof walk->name.text) {
        return error_set(error, "a path in it is longer than the limit of %d bytes",
                         PACK_NAME_BYTES - 1);
    }
    memcpy(walk->name.text + start, name, strlen(name) + 1);
    if (S_ISDIR(status.st_mode)) {
        return enter(walk, name, error);
    }
    struct pack_file file = {.size = status.st_size, .is_plain = S_ISREG(status.st_mode)};
    return file_list_add(list, walk->name.text, file, error);
}

bool folder_list(const char *path, struct file_list *list, struct error *error) {
    struct walk walk = {.folders = {opendir(path)}, .depth = 1};
    if (walk.folders[0] == NULL) {
        return error_set(error, "%s", strerror(errno));
    }
    bool is_sound = true;
    while (walk.depth > 0) {
        const struct dirent *entry = is_sound ? readdir(walk.folders[walk.depth - 1]) : NULL;
        if (entry != NULL) {
            is_sound = visit(&walk, entry->d_name, list, error);
        } else {
            closedir(walk.folders[--walk.depth]);
        }
    }
    return is_sound;
}

/* One step at a time, since O_NOFOLLOW guards only the last part of a path. */
static int open_beneath(const char *path, const char *name) {
    int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    while (descriptor >= 0 && *name != '\0') {
        struct pack_name part;
        size_t length = strcspn(name, "/");
        snprintf(part.text, sizeof part.text, "%.*s", (int)length, name);
        name += length + (name[length] == '/');
        int next = openat(descriptor, part.text,
                          O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC |
                              (*name != '\0' ? O_DIRECTORY : 0));
        int cause = errno;
        close(descriptor);
        errno = cause;
        descriptor = next;
    }
    return descriptor;
}

FILE *folder_open_file(const char *path, const char *name, struct error *error) {
    int descriptor = open_beneath(path, name);
    if (descriptor < 0) {
        error_set(error, "%s", strerror(errno));
        return NULL;
    }
    struct stat status;
    bool is_plain = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
    FILE *stream = is_plain ? fdopen(descriptor, "rb") : NULL;
    if (stream == NULL) {
        error_set(error, "%s", is_plain ? strerror(errno) : "is no longer a plain file");
        close(descriptor);
    }
    return stream;
}
