/* A terminal's 256 colours, less the first 16, which its user may have changed: a cube of six
 * levels each of red, green and blue, and then 24 greys. */
#pragma once

#include <stdint.h>

/* Two numbers in the palette, and how many pixels in four take the second. */
struct palette_mix {
    uint8_t first, second, share;
};

/* Remembers the mix for each RGB555 colour that has been met. All zero is ready for use. */
struct palette {
    struct palette_mix mixes[1 << 15];
};

uint8_t palette_nearest(uint32_t rgb);

/* The pattern is tied to the screen, so what stands still neither flickers nor is resent. */
uint8_t palette_dither(struct palette *palette, uint32_t rgb, int x, int y);
