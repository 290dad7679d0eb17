/* The XPM decoder. An XPM is text: a string with its size, one for each colour, then one for each
 * row of pixels. Most quote them as a C array; XPM2 and MLX42's XPM42 have one a line. */
#pragma once

#include "image/bitmap.h"

#include <stdio.h>

/* Fills in the bitmap's size, and its texels too if asked to `decode`. `None` is transparent. */
bool xpm_read(struct bitmap *bitmap, FILE *stream, bool decode, struct error *error);
