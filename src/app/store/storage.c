#include "app/store/storage.h"

#include "base/file.h"
#include "image/image_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    MAX_STORED_BYTES = 64 << 20,
    PATH_BYTES = PATH_MAX + NAME_MAX, /* so that too long a path fails, and is not cut short */
};

struct path {
    char text[PATH_BYTES];
};

void storage_open(struct storage *storage, struct notices *notices) {
    static const struct {
        const char *variable, *under_home;
    } bases[FOLDER_COUNT] = {
        [FOLDER_CONFIG] = {"XDG_CONFIG_HOME", "/.config"},
        [FOLDER_DATA] = {"XDG_DATA_HOME", "/.local/share"},
    };
    *storage = (struct storage){.notices = notices};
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

static struct path path_of(const struct storage *storage, struct stored_file file) {
    struct path path;
    snprintf(path.text, sizeof path.text, "%s/%s", storage->folders[file.folder].path, file.name);
    return path;
}

/* The first of STEM MIDDLE 1 ENDING, STEM MIDDLE 2 ENDING... that names nothing. */
static struct path unused_path(const struct path *stem, const char *middle, const char *ending) {
    struct path path;
    struct stat status;
    int number = 1;
    do {
        snprintf(path.text, sizeof path.text, "%.*s%s%d%s", PATH_BYTES - 64, stem->text, middle,
                 number++, ending);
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
    struct path path = path_of(storage, (struct stored_file){folder, ""});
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

enum load_result storage_set_aside(const struct storage *storage, struct stored_file file,
                                   const struct error *cause) {
    struct error problem;
    enum load_result result = LOAD_STUCK;
    if (invoker_begin(&storage->invoker, &problem)) {
        struct path path = path_of(storage, file);
        struct path aside = unused_path(&path, ".unreadable-", "");
        /* Renaming a link would cut the game off from the file that its owner goes on to mend. */
        struct stat entry;
        bool is_link = lstat(path.text, &entry) == 0 && S_ISLNK(entry.st_mode);
        if (!is_link && rename(path.text, aside.text) == 0) {
            result = LOAD_SET_ASIDE;
            error_set(&problem, "%s; it is kept as %s", cause->text, strrchr(aside.text, '/') + 1);
        } else {
            error_set(&problem, "%s; it is left as it is", cause->text);
        }
        invoker_end(&storage->invoker);
    }
    notices_report(storage->notices, &problem);
    return result;
}

/* In a folder that cannot be entered there is nothing to read, and nothing can be overwritten. */
static enum file_status read_file(const struct storage *storage, const struct path *path,
                                  struct file_contents *contents, struct error *error) {
    if (!invoker_begin(&storage->invoker, error)) {
        return FILE_ABSENT;
    }
    struct stat entry;
    enum file_status status = lstat(path->text, &entry) != 0 && errno == EACCES
                                  ? FILE_ABSENT
                                  : file_read(contents, path->text, MAX_STORED_BYTES, error);
    invoker_end(&storage->invoker);
    return status;
}

enum load_result storage_load(const struct storage *storage, struct stored_file file,
                              bool (*parse)(void *context, char *text, struct error *error),
                              void *context) {
    if (storage->folders[file.folder].path[0] == '\0') {
        return LOAD_ABSENT;
    }
    struct path path = path_of(storage, file);
    struct file_contents contents = {0};
    struct error error;
    enum file_status status = read_file(storage, &path, &contents, &error);
    if (status != FILE_OK) {
        return status == FILE_ABSENT ? LOAD_ABSENT : storage_set_aside(storage, file, &error);
    }
    bool is_parsed = strlen(contents.bytes) == contents.size
                         ? parse(context, contents.bytes, &error)
                         : error_set(&error, "it is damaged, or not UTF-8 text");
    free(contents.bytes);
    if (is_parsed) {
        return LOAD_DONE;
    }
    error_prefix(&error, "%s", path.text);
    return storage_set_aside(storage, file, &error);
}

static bool report_unsaved(const struct storage *storage, const char *what, struct error *error) {
    error_prefix(error, "could not save %s", what);
    notices_report(storage->notices, error);
    return false;
}

bool storage_store(const struct storage *storage, struct stored_file file, const char *what,
                   void (*print)(const void *context, FILE *stream), const void *context) {
    struct error error;
    if (!begin_writing(storage, file.folder, &error)) {
        return report_unsaved(storage, what, &error);
    }
    struct path path = path_of(storage, file);
    struct file_draft draft;
    bool is_stored = file_draft_begin(&draft, path.text, &error);
    if (is_stored) {
        print(context, draft.stream);
        is_stored = file_draft_commit(&draft, &error);
    }
    invoker_end(&storage->invoker);
    return is_stored || report_unsaved(storage, what, &error);
}

void storage_add_screenshot(const struct storage *storage, const struct surface *picture) {
    struct error error;
    bool is_stored = begin_writing(storage, FOLDER_DATA, &error);
    if (is_stored) {
        struct path stem = path_of(storage, (struct stored_file){FOLDER_DATA, "screenshot"});
        struct path path = unused_path(&stem, "-", ".png");
        is_stored = image_file_save_png(picture, path.text, &error);
        invoker_end(&storage->invoker);
        if (is_stored) {
            notices_remark(storage->notices, "Saved %s", path.text);
        }
    }
    if (!is_stored) {
        report_unsaved(storage, "the screenshot", &error);
    }
}
