/* Strings that last as long as the editor, so that descriptions can be copied freely. Each is kept
 * once. All zero is empty. */
#pragma once

#include "base/span.h"

struct string_pool {
    char **slots; /* a hash table */
    size_t count, capacity;
    bool has_failed; /* memory ran out, and a call gave "" */
};

const char *pool_keep(struct string_pool *strings, struct span text);
const char *pool_format(struct string_pool *strings, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* The shortest decimal that a level reads back as exactly this. */
const char *pool_number(struct string_pool *strings, fixed value);

void pool_destroy(struct string_pool *strings);
