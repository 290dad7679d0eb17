/* Paths. Each `char *` is for the caller to free, and is NULL when out of memory. */
#pragma once

#include <string.h>

/* What follows the last slash. The C libraries disagree about basename(). */
static inline const char *path_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

/* `name` as seen from the folder that holds `path`. */
char *path_beside(const char *path, const char *name);

/* Unlike realpath(), this follows a link to a file that does not exist yet. */
char *path_follow_links(const char *path);

/* The one file whose path differs from this only in the case of ASCII letters, and not in its first
 * `exact_length` bytes. NULL too if there is none, or several. */
char *path_find_in_any_case(const char *path, size_t exact_length);
