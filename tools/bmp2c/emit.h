/* Writing an image as C. A failed write is left in the stream's error flag. */
#pragma once

#include "base/image.h"

#include <stdio.h>

void emit_source(FILE *stream, const char *name, const struct image *image);
void emit_header(FILE *stream, const char *name, const struct image *image);
