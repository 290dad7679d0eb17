/* The sun, or the moon. It stands in the south-south-west, about 40 degrees up. */
#pragma once

#include "world/light/side.h"

enum {
    /* Shadows fall at most this many cells to the east and to the north. */
    SHADOW_CELLS_EAST = 5,
    SHADOW_CELLS_NORTH = 7,
    SUN_RAYS = 3, /* to different parts of it, which softens the shadows */
};

/* What lies between a cell and the sun. */
struct skyline {
    fixed top;        /* of the highest thing */
    fixed shadow_top; /* above this, all of the cell is in the sun */
    bool has_sky;
};

struct skyline sun_survey(const struct world *world, int x, int y);

/* How many of the SUN_RAYS reach the spot. */
int sun_count_rays(const struct world *world, const struct skyline *skyline,
                   const struct spot *spot);

/* What that many rays add to a side. `sunlight` is as in struct ambient. */
struct colour sun_on_side(const struct level *level, int side, int sunlight, int ray_count);

/* Whether something that reaches up to `top` can shade a floor `cells` away. */
static inline bool sun_can_shade(fixed top, fixed floor_z, int cells) {
    return floor_z + (cells - 1) * FIXED(3, 4) <= top;
}
