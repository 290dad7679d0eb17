/* Values given as whole strings. Each function is false, leaving its result alone, for text that
 * is anything more or less than one value from `low` to `high`. */
#pragma once

#include "base/fixed.h"

#include <stdbool.h>

bool parse_integer(const char *text, int64_t low, int64_t high, int64_t *value);
bool parse_int(const char *text, int low, int high, int *value);

/* A decimal such as -1.25, rounded towards zero. The bounds are whole numbers. */
bool parse_fixed(const char *text, int low, int high, fixed *value);

/* Ignores case. `names` ends with NULL. */
bool parse_choice(const char *text, const char *const *names, int *index);
