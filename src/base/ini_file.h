/* INI text that starts with `version = N`. */
#pragma once

#include "base/span.h"

struct ini_entry {
    const char *section, *key, *value;
    int line;         /* from 1 */
    struct span text; /* the value as prose or a file's name, which may hold hashes and quotes */
};

typedef bool ini_entry_taker(void *context, const struct ini_entry *entry, struct error *error);

/* Gives `take` every entry but the version. Each line that is malformed, or that `take` refuses,
 * is an error in `report`, and the rest are still read. False, having stopped there, if the
 * version is above `newest_version`; that is an error too. */
bool ini_file_read(const char *text, int newest_version, ini_entry_taker *take, void *context,
                   struct report *report);

/* The heading or entry on a line, without its comment or the blanks round it. */
struct span ini_line_statement(struct span line);

/* The same for a line of prose. A comment there begins outside quotes and after a blank, and a hash
 * needs a blank after it too, so that "Yes; no" and "Castle #2" can be written. */
struct span ini_line_prose(struct span line);

/* Drops quotes only where one pair encloses it all. */
struct span ini_prose_unquote(struct span value);
