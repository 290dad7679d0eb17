/* Choosing the name of the generated array. */
#pragma once

#include <stdbool.h>

/* Whether C lets `name`, NAME_WIDTH and NAME_HEIGHT be defined beside <stdint.h>. */
bool identifier_is_valid(const char *name);

/* The file's name without its folder or extension, with '_' for each byte that C forbids, and
 * "image_" in front where the result is invalid or belongs to the C library, as `floor` does.
 * The caller frees it. NULL when out of memory. */
char *identifier_from_path(const char *path);
