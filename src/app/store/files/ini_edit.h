/* Changes INI text where it stands. Every byte that is not part of a changed value stays: comments,
 * order, spacing, bad lines, line endings and the byte order mark.
 *
 * An edit frees `text` and returns its successor, for the caller to free. NULL, for a lack of
 * memory, passes through, so that a series of edits needs one check. */
#pragma once

#include "base/ini_file.h"

/* The start of a file: a comment and the version. */
char *ini_edit_new(const char *comment, int version);

/* The entry's new value, which must last until the next call, or NULL to leave its line alone. */
typedef const char *ini_value_changer(void *context, const struct ini_entry *entry);

char *ini_edit_values(char *text, ini_value_changer *change, void *context);

/* Adds a line to the end of a section, and the section to the end of the text if need be. The
 * section "" is what comes before any heading. */
char *ini_edit_add(char *text, const char *section, const char *key, const char *value);
