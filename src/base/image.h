/* A read-only view of RGB555 texels, as bmp2c writes them: T RRRRR GGGGG BBBBB, rows from the
 * top, with T set where the texel is transparent. */
#pragma once

#include "base/surface.h"

enum {
    TEXEL_TRANSPARENT = 0x8000
};

struct image {
    const uint16_t *texels;
    int width, height;
    int stride; /* texels from one row to the next */
};

static inline const uint16_t *image_row(const struct image *image, int y) {
    return image->texels + (ptrdiff_t)y * image->stride;
}

/* Shares the texels. `area` lies inside the image. */
static inline struct image image_part(const struct image *image, struct rect area) {
    return (struct image){image_row(image, area.y) + area.x, area.width, area.height,
                          image->stride};
}

/* Keeps the top five bits of each channel of 0xRRGGBB. */
static inline uint16_t texel_from_rgb(uint32_t rgb) {
    return (uint16_t)((rgb >> 9 & 0x7c00) | (rgb >> 6 & 0x03e0) | (rgb >> 3 & 0x001f));
}

static inline uint32_t texel_to_rgb(uint16_t texel) {
    uint32_t high = (texel & 0x7c00U) << 9 | (texel & 0x03e0U) << 6 | (texel & 0x001fU) << 3;
    return high | (high >> 5 & 0x070707);
}
