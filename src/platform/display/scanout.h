/* Memory that a display shows. It may be write-combined, so it is never read. */
#pragma once

#include <stddef.h>
#include <stdint.h>

struct bit_field {
    int shift, bits; /* at most 16 bits */
};

/* A pixel is a little-endian number of 2, 3 or 4 bytes. */
struct pixel_format {
    int bytes;
    struct bit_field red, green, blue;
    uint32_t opaque; /* set in every pixel */
};

static const struct pixel_format pixel_format_xrgb8888 = {4, {16, 8}, {8, 8}, {0, 8}, 0};
static const struct pixel_format pixel_format_rgb565 = {2, {11, 5}, {5, 6}, {0, 5}, 0};

struct scanout {
    uint8_t *bytes;
    int width, height;
    size_t pitch; /* bytes from one row to the next */
    struct pixel_format format;
};
