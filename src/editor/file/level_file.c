#include "editor/file/level_file.h"

#include "base/file_draft.h"
#include "base/limits.h"
#include "base/path.h"

#include <stdlib.h>

static bool holds(struct file_contents contents, const char *text, size_t length) {
    return contents.bytes != NULL && contents.size == length &&
           memcmp(contents.bytes, text, length) == 0;
}

/* A file that has gone has nothing to lose. One that cannot be read may have. */
static bool is_untouched(const struct level_file *file) {
    struct file_contents now;
    struct error ignored;
    enum file_status status = file_read(&now, file->path, MAX_LEVEL_FILE_BYTES, &ignored);
    bool is_same = status == FILE_OK && holds(file->known, now.bytes, now.size);
    free(now.bytes);
    return is_same || status == FILE_ABSENT;
}

enum store_result level_file_store(struct level_file *file, const char *text, size_t length,
                                   struct error *error) {
    if (!is_untouched(file)) {
        return STORE_CONFLICT;
    }
    struct stat status;
    if (holds(file->known, text, length) && stat(file->path, &status) == 0) {
        return STORE_DONE;
    }
    struct file_contents copy = {malloc(length + 1), length};
    struct file_draft draft = {0};
    enum store_result result = STORE_FAILED;
    if (copy.bytes == NULL) {
        error_set(error, "out of memory");
    } else if (file_draft_begin(&draft, file->path, error)) {
        memcpy(copy.bytes, text, length);
        fwrite(text, 1, length, draft.stream);
        /* Syncing can take seconds, so it looks again. */
        result = !file_draft_sync(&draft, error)    ? STORE_FAILED
                 : !is_untouched(file)              ? STORE_CONFLICT
                 : file_draft_commit(&draft, error) ? STORE_DONE
                                                    : STORE_FAILED;
    }
    file_draft_abandon(&draft);
    if (result == STORE_DONE) {
        level_file_accept(file, copy);
    } else {
        free(copy.bytes);
    }
    return result;
}

static bool look_alike(const struct stat *a, const struct stat *b) {
    return a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_ctim.tv_sec == b->st_ctim.tv_sec && a->st_ctim.tv_nsec == b->st_ctim.tv_nsec;
}

bool level_file_poll(struct level_file *file, struct file_contents *theirs) {
    struct stat now;
    struct error ignored;
    if (stat(file->path, &now) != 0 || look_alike(&now, &file->seen) ||
        file_read(theirs, file->path, MAX_LEVEL_FILE_BYTES, &ignored) != FILE_OK) {
        return false;
    }
    file->seen = now;
    if (holds(file->known, theirs->bytes, theirs->size)) {
        free(theirs->bytes);
        return false;
    }
    return true;
}

void level_file_accept(struct level_file *file, struct file_contents contents) {
    free(file->known.bytes);
    file->known = contents;
}

bool level_file_name_copy(struct level_file *file, const char *like, const char *folder,
                          struct error *error) {
    const char *name = path_file_name(like), *dot = strrchr(name, '.');
    const char *stem = folder != NULL ? name : like;
    int length = (int)((dot != NULL && dot != name ? dot : name + strlen(name)) - stem);
    struct level_file copy = {0};
    struct stat status;
    for (int number = 1; number == 1 || lstat(copy.path, &status) == 0; number++) {
        char suffix[16] = "";
        if (number > 1) {
            snprintf(suffix, sizeof suffix, "-%d", number);
        }
        if (snprintf(copy.path, sizeof copy.path, "%s%s%.*s%s.level", folder != NULL ? folder : "",
                     folder != NULL ? "/" : "", length, stem, suffix) >= (int)sizeof copy.path) {
            return error_set(error, "%s: the name is too long", like);
        }
    }
    *file = copy;
    return true;
}

void level_file_destroy(struct level_file *file) {
    level_file_accept(file, (struct file_contents){0});
}
