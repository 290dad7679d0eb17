#include "app/store/files/storage.h"

#include "base/clock.h"
#include "base/file_draft.h"
#include "image/image_file.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void storage_open(struct storage *storage, struct notices *notices,
                  const struct keep_alive *keep_alive) {
    static const struct {
        const char *variable, *under_home;
    } bases[FOLDER_COUNT] = {
        [FOLDER_CONFIG] = {"XDG_CONFIG_HOME", "/.config"},
        [FOLDER_DATA] = {"XDG_DATA_HOME", "/.local/share"},
    };
    *storage = (struct storage){.notices = notices, .keep_alive = keep_alive};
    invoker_find(&storage->invoker);
    for (int folder = 0; folder < FOLDER_COUNT; folder++) {
        const char *chosen = getenv(bases[folder].variable);
        bool is_chosen = chosen != NULL && chosen[0] == '/'; /* XDG ignores relative paths */
        const char *base = is_chosen ? chosen : storage->invoker.home;
        char *path = storage->folders[folder].path;
        if (snprintf(path, PATH_MAX, "%s%s/raybreach", base,
                     is_chosen ? "" : bases[folder].under_home) >= PATH_MAX ||
            base[0] == '\0') {
            path[0] = '\0';
        }
        storage->folders[folder].existing_bytes = is_chosen ? 0 : strlen(base);
    }
}

struct stored_path storage_path(const struct storage *storage, struct stored_file file) {
    struct stored_path path;
    snprintf(path.text, sizeof path.text, "%s/%s", storage->folders[file.folder].path, file.name);
    return path;
}

/* The first of STEM MIDDLE 1 ENDING, STEM MIDDLE 2 ENDING... that names nothing. */
static struct stored_path unused_path(const struct stored_path *stem, const char *middle,
                                      const char *ending) {
    struct stored_path path;
    struct stat status;
    int number = 1;
    do {
        snprintf(path.text, sizeof path.text, "%.*s%s%d%s", STORED_PATH_BYTES - 64, stem->text,
                 middle, number++, ending);
    } while (lstat(path.text, &status) == 0);
    return path;
}

/* On success, invoker_end() is due. */
static bool begin_writing(const struct storage *storage, enum folder folder, struct error *error) {
    if (storage->folders[folder].path[0] == '\0') {
        return error_set(error, "there is no home folder; set HOME");
    }
    if (!invoker_begin(&storage->invoker, error)) {
        return false;
    }
    struct stored_path path = storage_path(storage, (struct stored_file){folder, ""});
    for (char *slash = path.text + storage->folders[folder].existing_bytes;
         (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        if (mkdir(path.text, S_IRWXU) != 0 && errno != EEXIST) {
            error_set(error, "%s: %s", path.text, strerror(errno));
            invoker_end(&storage->invoker);
            return false;
        }
        *slash = '/';
    }
    file_sweep_drafts(path.text);
    return true;
}

bool storage_make_folder(const struct storage *storage, enum folder folder, const char *name,
                         char path[PATH_MAX], struct error *error) {
    if (!begin_writing(storage, folder, error)) {
        return false;
    }
    errno = ENAMETOOLONG;
    bool is_made =
        snprintf(path, PATH_MAX, "%s/%s", storage->folders[folder].path, name) < PATH_MAX &&
        (mkdir(path, S_IRWXU) == 0 || errno == EEXIST);
    if (!is_made) {
        error_set(error, "%s: %s", path, strerror(errno));
    }
    invoker_end(&storage->invoker);
    return is_made;
}

struct file_name storage_name(const char *stem, int alternative, const char *ending) {
    struct file_name name;
    if (alternative == 0) {
        snprintf(name.text, sizeof name.text, "%s%s", stem, ending);
    } else {
        snprintf(name.text, sizeof name.text, "%s.%d%s", stem, alternative + 1, ending);
    }
    return name;
}

static void report_left_alone(const struct storage *storage, const struct error *cause) {
    struct error problem;
    error_set(&problem, "%s; it is left as it is", cause->text);
    notices_report(storage->notices, &problem);
}

void storage_leave_alone(const struct storage *storage, struct stored_file file,
                         struct error cause) {
    error_prefix(&cause, "%s", storage_path(storage, file).text);
    report_left_alone(storage, &cause);
}

bool storage_set_aside(const struct storage *storage, struct stored_file file, struct error cause) {
    struct stored_path path = storage_path(storage, file);
    struct stored_path aside;
    struct error problem;
    bool is_renamed = false;
    if (invoker_begin(&storage->invoker, &problem)) {
        aside = unused_path(&path, ".unreadable-", "");
        /* Renaming a link would cut the game off from the file that its owner goes on to mend. */
        struct stat entry;
        bool is_link = lstat(path.text, &entry) == 0 && S_ISLNK(entry.st_mode);
        is_renamed = !is_link && rename(path.text, aside.text) == 0;
        invoker_end(&storage->invoker);
    }
    if (!is_renamed) {
        storage_leave_alone(storage, file, cause);
        return false;
    }
    error_set(&problem, "%s: %s; it is kept as %s", path.text, cause.text,
              strrchr(aside.text, '/') + 1);
    notices_report(storage->notices, &problem);
    return true;
}

/* In a folder that cannot be entered there is nothing to read, and nothing can be overwritten. */
enum file_status storage_read(const struct storage *storage, struct stored_file file, size_t limit,
                              struct file_contents *contents) {
    struct error error;
    *contents = (struct file_contents){0};
    if (storage->folders[file.folder].path[0] == '\0' ||
        !invoker_begin(&storage->invoker, &error)) {
        return FILE_ABSENT;
    }
    struct stored_path path = storage_path(storage, file);
    struct stat entry;
    enum file_status status = lstat(path.text, &entry) != 0 && errno == EACCES
                                  ? FILE_ABSENT
                                  : file_read(contents, path.text, limit, &error);
    invoker_end(&storage->invoker);
    if (status == FILE_FAILED) {
        report_left_alone(storage, &error);
    }
    return status;
}

bool storage_stat(const struct storage *storage, struct stored_file file, struct stat *status) {
    struct error error;
    if (!invoker_begin(&storage->invoker, &error)) {
        return false;
    }
    bool exists = stat(storage_path(storage, file).text, status) == 0;
    invoker_end(&storage->invoker);
    return exists;
}

int storage_list(const struct storage *storage, enum folder folder,
                 int (*filter)(const struct dirent *entry), struct dirent ***entries,
                 struct error *error) {
    const char *path = storage->folders[folder].path;
    *entries = NULL;
    if (!invoker_begin(&storage->invoker, error)) {
        return -1;
    }
    int count = scandir(path, entries, filter, NULL);
    if (count < 0 && (errno == ENOENT || errno == ENOTDIR)) {
        count = 0;
    } else if (count < 0) {
        error_set(error, "%s: %s", path, strerror(errno));
    }
    invoker_end(&storage->invoker);
    return count;
}

/* The file is whole without its date, so a failure here is no error. */
static void set_date(FILE *stream, int64_t date_ns) {
    struct timespec date = {.tv_sec = date_ns / NS_PER_SECOND, .tv_nsec = date_ns % NS_PER_SECOND};
    if (fflush(stream) == 0) {
        futimens(fileno(stream), (struct timespec[]){date, date});
    }
}

bool storage_write(const struct storage *storage, struct stored_file file,
                   struct file_contents contents, int64_t date_ns, struct error *error) {
    if (!begin_writing(storage, file.folder, error)) {
        return false;
    }
    struct stored_path path = storage_path(storage, file);
    struct file_draft draft;
    bool is_written = file_draft_begin(&draft, path.text, error);
    if (is_written) {
        fwrite(contents.bytes, 1, contents.size, draft.stream);
        if (date_ns != STORAGE_NOW) {
            set_date(draft.stream, date_ns);
        }
        is_written = file_draft_commit(&draft, error);
    }
    invoker_end(&storage->invoker);
    return is_written;
}

void storage_remove(const struct storage *storage, struct stored_file file) {
    struct error error;
    if (invoker_begin(&storage->invoker, &error)) {
        unlink(storage_path(storage, file).text);
        invoker_end(&storage->invoker);
    }
}

void storage_add_screenshot(const struct storage *storage, const struct surface *picture) {
    struct error error;
    bool is_stored = begin_writing(storage, FOLDER_DATA, &error);
    if (is_stored) {
        struct stored_path stem =
            storage_path(storage, (struct stored_file){FOLDER_DATA, "screenshot"});
        struct stored_path path = unused_path(&stem, "-", ".png");
        is_stored = image_file_save_png(picture, path.text, &error);
        invoker_end(&storage->invoker);
        if (is_stored) {
            notices_remark(storage->notices, "Saved %s", path.text);
        }
    }
    if (!is_stored) {
        error_prefix(&error, "could not save the screenshot");
        notices_report(storage->notices, &error);
    }
}
