/* The names of files in a pack, which may have been made on any system. */
#pragma once

#include <stdbool.h>

enum {
    PACK_NAME_BYTES = 512
};

/* From the top of the pack, with single slashes, and neither "." nor "..". */
struct pack_name {
    char text[PACK_NAME_BYTES];
};

/* `name` as seen from the folder that holds `beside`. Backslashes count as slashes. False for one
 * that is absolute, leads above the top, or is too long. */
bool pack_name_resolve(struct pack_name *result, const char *beside, const char *name);

/* Whether it is a hidden file or in a hidden folder, such as macOS adds to a zip. */
bool pack_name_is_hidden(const char *name);

/* Equal for names that differ only in case, or in whether accents are characters of their own, as
 * they are on macOS. The caller frees it; NULL when out of memory. */
char *pack_name_key(const char *name);
