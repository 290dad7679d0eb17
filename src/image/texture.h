/* An image prepared for walls and floors: square, a power of two wide, with mipmaps. */
#pragma once

#include "base/image.h"

enum {
    TEXTURE_MAX_LOG2 = 10,
    /* Each mipmap repeats its first rows and columns past its end, so that a kernel can load a
     * block of neighbouring texels without wrapping. */
    TEXTURE_PADDING = 8,
};

struct texture {
    int log2_size;
    struct image mipmaps[TEXTURE_MAX_LOG2 + 1]; /* 0 is the largest; `log2_size` is 1x1 */
    uint16_t *storage;
};

/* Copies `source`, of any size, resampling it where it is not already such a square. */
bool texture_create(struct texture *texture, const struct image *source, struct error *error);
void texture_destroy(struct texture *texture);
