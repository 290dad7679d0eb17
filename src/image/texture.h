/* An image prepared for walls and floors: square, a power of two wide, with mipmaps. Its holes
 * are black on a surface with nothing behind it. */
#pragma once

#include "image/mipmap.h"

enum {
    TEXTURE_MAX_LOG2 = 10,
    /* A wall seen at a slant shrinks across but not upwards, so each mipmap also comes half and
     * a quarter as wide. Square ones alone would blur every corridor. */
    TEXTURE_NARROWINGS = 3,
    /* Each mipmap repeats its first rows and columns past its end, so that a kernel can load a
     * block of neighbouring texels without wrapping. */
    TEXTURE_PADDING = 8,
};

struct texture {
    int log2_size;
    bool has_holes, has_glow;
    /* [level][narrowing] is halved `level` times in height and `level + narrowing` times in
     * width, and exists while that leaves a texel. */
    struct image mipmaps[TEXTURE_MAX_LOG2 + 1][TEXTURE_NARROWINGS];
    uint16_t *storage;
};

/* Copies `source`, of any size, resampling it where it is not already such a square. Its side
 * will be at most 2^`max_log2`, and never over 2^TEXTURE_MAX_LOG2. */
bool texture_create(struct texture *texture, const struct image *source,
                    const struct glow_colours *colours, int max_log2, struct error *error);
/* What that allocates for a source of this size. */
size_t texture_bytes(int width, int height, int max_log2);
void texture_destroy(struct texture *texture);
