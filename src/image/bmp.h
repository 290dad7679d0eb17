/* The BMP decoder: 1 to 32 bits, palettes, RLE4 and RLE8, any bit masks, 12- to 124-byte headers
 * and either row order. It needs only libc, and reads forwards, so the stream may be a pipe. */
#pragma once

#include "image/bitmap.h"

#include <stdio.h>

struct bmp_header {
    int width, height;
    int bits; /* a pixel */
    bool top_down;
    bool run_length_coded;
    uint32_t masks[4]; /* red, green, blue and alpha, above 8 bits */
    struct rgba palette[256];
    int palette_size;
};

/* Reads from the start of a file up to its first pixel. Allocates nothing. */
bool bmp_read_header(struct bmp_header *header, FILE *stream, struct error *error);

/* Reads the rest, for the caller to free; or NULL. Pixels that run-length coding skips are
 * transparent. */
struct rgba *bmp_read_rgba(const struct bmp_header *header, FILE *stream, struct error *error);

/* The same, as texels. */
bool bmp_read_pixels(struct bitmap *bitmap, const struct bmp_header *header, FILE *stream,
                     int32_t key, struct error *error);
