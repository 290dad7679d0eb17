/* The 256 colours that every picture shares: ramps from a cool shadow to a warm highlight. */
#pragma once

#include <stdint.h>

enum ramp {
    CLEAR, /* transparent, whatever the shade */
    STEEL,
    CONCRETE,
    BRICK,
    RUST,
    SAND,
    OLIVE,
    GREEN,
    TEAL,
    CYAN,
    BLUE,
    SLATE,
    RED,
    FIRE,
    YELLOW,
    VIOLET,
    DUSK,
    SKY,
    RAMP_COUNT,
};

enum {
    SHADE_COUNT = 15,
    PALETTE_SIZE = 1 + (RAMP_COUNT - 1) * SHADE_COUNT,
};

/* `shade` runs from 0, the darkest, to 14; it is rounded and clamped. CLEAR is index 0. */
uint8_t palette_index(enum ramp ramp, double shade);

/* 0xRRGGBB, exact in RGB555. */
uint32_t palette_rgb(int index);
