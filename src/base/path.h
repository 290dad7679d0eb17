#pragma once

#include <string.h>

/* What follows the last slash. The C libraries disagree about basename(). */
static inline const char *path_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}
