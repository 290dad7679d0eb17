/* INI text that starts with `version = N`. */
#pragma once

#include "base/report.h"

struct ini_entry {
    const char *section, *key, *value;
    int line; /* from 1 */
};

typedef bool ini_entry_taker(void *context, const struct ini_entry *entry, struct error *error);

/* Gives `take` every entry but the version. Each line that is malformed, or that `take` refuses,
 * is an error in `report`, and the rest are still read. False, having stopped there, if the
 * version is above `newest_version`; that is an error too. */
bool ini_file_read(const char *text, int newest_version, ini_entry_taker *take, void *context,
                   struct report *report);

/* The same, with the first error as "line N: what is wrong" and a count of the others. */
bool ini_file_parse(const char *text, int newest_version, ini_entry_taker *take, void *context,
                    struct error *error);

void ini_file_print_head(const char *comment, int version, FILE *stream);
