/* The seam between floating and fixed point. A caster turns a camera and a column into the grid
 * crossings along that column's ray, as integers. It never sees a pixel. */
#pragma once

#include "base/grid.h"
#include "cast/camera.h"

enum {
    CASTER_MIN_FRACTION_BITS = 8,
    CASTER_MAX_FRACTION_BITS = 16,
    CASTER_MIN_ANGLE_BITS = 10,
    CASTER_MAX_ANGLE_BITS = 32,
};

struct caster;

extern const struct caster caster_float;
extern const struct caster caster_fixed;
/* The fixed caster with its numbers cut short, as `struct precision` says. */
extern const struct caster caster_coarse;

struct precision {
    int fraction_bits; /* of positions, directions and depths */
    int angle_bits;
};
