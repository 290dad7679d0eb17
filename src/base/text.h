#pragma once

#include <stddef.h>

/* Replaces control characters in UTF-8 text with '?', so that no name can steer a terminal. */
void text_make_printable(char *text);

/* Writes `names`, which end with NULL, as "a, b or c". */
void text_list_choices(char *text, size_t size, const char *const *names);
