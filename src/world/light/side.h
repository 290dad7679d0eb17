/* The six sides of a cell's open space, on which light falls. */
#pragma once

#include "base/light.h"
#include "world/sight.h"

/* The first four are directions: the side that one meets by looking that way. */
enum {
    SIDE_FLOOR = DIRECTION_COUNT,
    SIDE_CEILING,
    SIDE_COUNT,
};

/* Of SAMPLE_ONE. */
struct colour {
    int channels[COLOUR_COUNT];
};

/* A point on a side of cell (x, y). */
struct spot {
    int x, y, side;
    struct point3 at;
};

/* Clear of rounding, yet so near that the cells on both sides of a line see the same. */
#define SPOT_INSET FIXED(1, 512)

/* The nearest point in the cell's open air, from which to look for a light. */
static inline struct point3 spot_in_air(const struct cell_kind *kind, const struct spot *spot) {
    fixed left = fixed_from_int(spot->x), top = fixed_from_int(spot->y);
    return (struct point3){
        int_clamp(spot->at.x, left + SPOT_INSET, left + FIXED_ONE - SPOT_INSET),
        int_clamp(spot->at.y, top + SPOT_INSET, top + FIXED_ONE - SPOT_INSET),
        int_clamp(spot->at.z, kind->floor_z + SPOT_INSET, cell_kind_ceiling_z(kind) - SPOT_INSET)};
}

/* How far `point` lies in front of the spot's side. */
static inline fixed spot_height_of(const struct spot *spot, struct point3 point) {
    if (spot->side >= SIDE_FLOOR) {
        return spot->side == SIDE_FLOOR ? point.z - spot->at.z : spot->at.z - point.z;
    }
    return (spot->at.x - point.x) * direction_dx(spot->side) +
           (spot->at.y - point.y) * direction_dy(spot->side);
}

/* Whether nothing stands between the spot and `target`. A spot on a door's leaf
 * lights the floor on both sides, so it looks from the far one. */
bool spot_sees(const struct world *world, const struct spot *spot, struct point3 target);
