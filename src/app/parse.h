/* Strict readers for the values in options and stored files: all of the text must be the value. */
#pragma once

#include <stdbool.h>

/* Decimal, from `low` to `high`. */
bool parse_int(const char *text, int low, int high, int *value);

/* Such as "-12.5": no exponent, infinity or blank. */
bool parse_decimal(const char *text, double low, double high, double *value);

/* The index of `text` among `names`, which end with NULL, ignoring case. */
bool parse_choice(const char *text, const char *const *names, int *index);
