/* INI text that starts with `version = N`. */
#pragma once

#include "base/error.h"

#include <stdio.h>

struct ini_entry {
    const char *section, *key, *value;
};

typedef bool ini_entry_taker(void *context, const struct ini_entry *entry, struct error *error);

/* Gives `take` every entry but the version, carrying on past bad ones; nothing after a version
 * above `newest_version` is given. The error is the first one, as "line N: what is wrong",
 * with a count of the other bad entries. */
bool ini_file_parse(const char *text, int newest_version, ini_entry_taker *take, void *context,
                    struct error *error);

void ini_file_print_head(const char *comment, int version, FILE *stream);
