#include "app/store/pad_file.h"

#include <stdlib.h>
#include <string.h>

#define FILE_VARIABLE "SDL_GAMECONTROLLERCONFIG_FILE"
#define LINES_VARIABLE "SDL_GAMECONTROLLERCONFIG"

enum {
    MAX_FILE_BYTES = 4 << 20 /* the community's file, for every system, is 0.6 MB */
};

static const struct stored_file own_file = {FOLDER_CONFIG, "gamecontrollerdb.txt"};
static const char not_text[] = "it is damaged, or not UTF-8 text";

static void read_lines(const struct storage *storage, struct pad_database *database,
                       const char *text, const char *origin, enum pad_priority priority) {
    struct report report = {0};
    pad_database_read(database, span_of_file(text, strlen(text)), priority, &report);
    notices_report_lines(storage->notices, origin, &report);
    report_destroy(&report);
}

static bool is_text(struct file_contents contents) {
    return strlen(contents.bytes) == contents.size;
}

static void read_named_file(const struct storage *storage, struct pad_database *database,
                            const char *path) {
    struct file_contents contents = {0};
    struct error problem;
    bool is_read = invoker_begin(&storage->invoker, &problem);
    if (is_read) {
        is_read = file_read(&contents, path, MAX_FILE_BYTES, &problem) == FILE_OK;
        invoker_end(&storage->invoker);
    }
    if (is_read && (is_text(contents) || error_set(&problem, "%s: %s", path, not_text))) {
        read_lines(storage, database, contents.bytes, path, PRIORITY_NAMED_FILE);
    } else {
        error_prefix(&problem, FILE_VARIABLE);
        notices_report(storage->notices, &problem);
    }
    free(contents.bytes);
}

/* The caller frees the bytes, whatever the result. */
static enum file_status read_own_file(const struct storage *storage,
                                      struct file_contents *contents) {
    enum file_status status = storage_read(storage, own_file, MAX_FILE_BYTES, contents);
    if (status == FILE_OK && !is_text(*contents)) {
        struct error cause;
        error_set(&cause, "%s", not_text);
        storage_leave_alone(storage, own_file, cause);
        return FILE_FAILED;
    }
    return status;
}

void pad_file_read_all(const struct storage *storage, struct pad_database *database) {
    const char *path = getenv(FILE_VARIABLE);
    if (path != NULL && path[0] != '\0') {
        read_named_file(storage, database, path);
    }
    struct file_contents contents;
    if (read_own_file(storage, &contents) == FILE_OK) {
        read_lines(storage, database, contents.bytes, storage_path(storage, own_file).text,
                   PRIORITY_OWN_FILE);
    }
    free(contents.bytes);
    const char *lines = getenv(LINES_VARIABLE);
    if (lines != NULL) {
        read_lines(storage, database, lines, LINES_VARIABLE, PRIORITY_VARIABLE);
    }
}

/* The file is read afresh, since it may have been edited while the game ran. */
static bool store(const struct storage *storage, const struct pad_model *model,
                  const struct pad_layout *layout, struct error *error) {
    struct file_contents contents;
    enum file_status status = read_own_file(storage, &contents);
    char *edited = pad_database_edit(status == FILE_OK ? contents.bytes : "", model, layout);
    bool is_stored = false;
    if (status == FILE_FAILED) {
        error_set(error, "%s cannot be read, so it is not replaced", own_file.name);
    } else if (edited == NULL) {
        error_set(error, "out of memory");
    } else if (strlen(edited) > MAX_FILE_BYTES) {
        error_set(error, "%s would be too large to read", own_file.name);
    } else {
        is_stored = storage_write(storage, own_file, (struct file_contents){edited, strlen(edited)},
                                  STORAGE_NOW, error);
    }
    free(edited);
    free(contents.bytes);
    return is_stored;
}

bool pad_file_add(const struct storage *storage, struct pad_database *database,
                  const struct pad_model *model, const struct pad_layout *layout) {
    struct error error;
    bool is_stored =
        pad_database_add(database, &(struct pad_line){model->id, *layout}, PRIORITY_SET_UP)
            ? store(storage, model, layout, &error)
            : error_set(&error, "out of memory");
    if (!is_stored) {
        error_prefix(&error, "could not save the pad's set-up");
        notices_report(storage->notices, &error);
    }
    return is_stored;
}
