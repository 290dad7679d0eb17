/* Measures WCAG's general flash: a pair of opposing changes of a tenth or more of the greatest
 * relative luminance. It takes one picture a tick. */
#pragma once

#include "base/surface.h"

enum {
    METER_WIDTH = 48,
    METER_HEIGHT = 27,
    METER_PIXELS = METER_WIDTH * METER_HEIGHT,
    TOO_MANY_CHANGES = 7, /* in a second: three flashes are six */
};

/* Begin with all zero. */
struct flash_meter {
    int tick;
    float linear[256]; /* by sRGB value */
    struct meter_pixel {
        float shown;                 /* its luminance in the latest picture */
        float above_low, below_high; /* how far it is from its extremes since the latest change */
        int way;                     /* of that change: 1 for up, -1 for down */
        int expiries[TOO_MANY_CHANGES],
            next; /* the ticks at which the latest changes stop counting */
    } pixels[METER_PIXELS];
};

/* Walking past a pillar is no flash, so each picture is compared with the one before by way of
 * `unmoved`, which is the same moment seen from where that one was. Returns the percentage of the
 * picture that has flashed more than three times in the last second. */
int flash_meter_add(struct flash_meter *meter, const struct surface *picture,
                    const struct surface *unmoved);
