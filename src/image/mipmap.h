/* Texels as the renderer takes them, and smaller copies of them.
 *
 * A picture as it was read has its top bit set where it is transparent. In a prepared one that bit
 * alone is a hole, and with any colour it marks a texel that glows. */
#pragma once

#include "base/image.h"

enum {
    TEXEL_HOLE = TEXEL_TRANSPARENT,
    TEXEL_GLOWS = 0x8000,
    TEXEL_COLOURS = 0x8000,
    MAX_RESAMPLED_WIDTH = 1024,
};

/* The colours that glow in a picture: a bit for each. */
struct glow_colours {
    uint8_t bits[TEXEL_COLOURS / 8];
};

/* Every colour of the swatch but black. */
void glow_colours_read(struct glow_colours *colours, const struct image *swatch);

/* Writes `source`, prepared, to rows `stride` apart. True if any texel glows. */
bool texels_prepare(uint16_t *texels, int stride, const struct image *source,
                    const struct glow_colours *colours);

/* Stretches or shrinks prepared texels to `width` by `height`. */
void texels_resample(uint16_t *texels, int stride, int width, int height,
                     const struct image *source);

/* Each texel is the mean of 2x2, or of what is left at an odd edge. */
void texels_halve(uint16_t *texels, int stride, const struct image *source);
