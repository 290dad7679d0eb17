/* Writes the C. */
#pragma once

#include "array.h"

#include <stdio.h>

/* There is an array for each input of `options`. */
void emit_header(FILE *stream, const struct array *arrays, const struct options *options);
void emit_source(FILE *stream, const struct array *arrays, const struct options *options);
