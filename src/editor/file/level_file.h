/* The file that a draft is kept in. It is replaced whole or not at all, and only while it holds
 * what this program last read or wrote. */
#pragma once

#include "base/file.h"

#include <limits.h>
#include <sys/stat.h>

struct level_file {
    char path[PATH_MAX];
    struct file_contents known; /* with no bytes if there is no file yet */
    struct stat seen;           /* at the latest look */
};

enum store_result {
    STORE_DONE,
    STORE_FAILED,
    STORE_CONFLICT, /* someone else has changed it, so it was left alone */
};

/* Writes nothing if the file has that text already. */
enum store_result level_file_store(struct level_file *file, const char *text, size_t length,
                                   struct error *error);

/* True, once for each time that someone else changes it, with what it now holds. */
bool level_file_poll(struct level_file *file, struct file_contents *theirs);

/* Takes the contents as what the file is known to hold. */
void level_file_accept(struct level_file *file, struct file_contents contents);

/* A name for a new file: `like`, ending in ".level", and numbered if need be. It is beside `like`,
 * or else in `folder` if that is given. */
bool level_file_name_copy(struct level_file *file, const char *like, const char *folder,
                          struct error *error);

void level_file_destroy(struct level_file *file);
