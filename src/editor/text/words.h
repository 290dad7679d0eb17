/* Strings that last as long as the editor, so that descriptions can be copied freely. Each is kept
 * once. All zero is empty. */
#pragma once

#include "base/span.h"

struct words {
    char **slots; /* a hash table */
    size_t count, capacity;
    bool has_failed; /* memory ran out, and a call gave "" */
};

const char *words_keep(struct words *words, struct span text);
const char *words_format(struct words *words, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* The shortest decimal that a level reads back as exactly this. */
const char *words_number(struct words *words, fixed value);

void words_destroy(struct words *words);
