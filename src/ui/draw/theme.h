/* The colours that all screens share, as 0xRRGGBB, and opacities out of OVERLAY_OPAQUE. */
#pragma once

#include "level/cell.h"

enum {
    COLOUR_SHADOW = 0x04060a,
    COLOUR_PANEL = 0x0c121c,
    COLOUR_RULE = 0x2c3a4e,
    COLOUR_FAINT = 0x647488,
    COLOUR_MUTED = 0xa0b0c4,
    COLOUR_TEXT = 0xf0f4f8,
    COLOUR_ACCENT = 0xffb030,
    COLOUR_SELECTION = 0x50360c,
    COLOUR_COOL = 0x58c8f0,
    COLOUR_GOOD = 0x68e078,
    COLOUR_DANGER = 0xff5040,

    OPACITY_PLATE = 168, /* behind a few words */
    OPACITY_PANEL = 232, /* behind a page */
};

static inline uint32_t key_colour(enum key key) {
    static const uint32_t colours[KEY_COLOUR_COUNT] = {COLOUR_MUTED, 0xff4038, 0x4888ff, 0xffe030};
    return colours[key];
}

static inline uint32_t power_colour(enum power power) {
    static const uint32_t colours[POWER_COUNT] = {COLOUR_MUTED, 0xff8828, COLOUR_COOL, 0xb888ff};
    return colours[power];
}

/* `amount` runs from 0 (all `from`) to FIXED_ONE (all `to`). */
static inline uint32_t colour_mix(uint32_t from, uint32_t to, fixed amount) {
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        mixed |= (uint32_t)fixed_lerp(from >> shift & 0xff, to >> shift & 0xff, amount) << shift;
    }
    return mixed;
}
