/* PNG streams, through libpng. */
#pragma once

#include "image/bitmap.h"

#include <stdio.h>

/* Fills in the bitmap's size, and its texels too if asked to `decode`. Colours are taken as
 * stored, as a BMP's are, whatever gamma or profile the file declares. */
bool png_codec_read(struct bitmap *bitmap, FILE *stream, bool decode, struct error *error);

bool png_codec_write(const struct surface *surface, FILE *stream, struct error *error);
