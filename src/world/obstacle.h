/* The solid things that stand inside a cell without filling it, as seen from above. */
#pragma once

#include "world/world.h"

/* By axis. A leaf has no thickness: `low` equals `high` along the way through. */
struct box {
    fixed low[2], high[2];
};

/* What is left of the leaf of a door or grate in cell (x, y); false if it is fully open. */
static inline bool leaf_box(const struct world *world, int x, int y, struct box *box) {
    cell_code cell = world_cell(world, x, y);
    const struct cell_kind *kind = world_kind(world, cell);
    fixed gap = world_door_gap(world, cell);
    *box = (struct box){{fixed_from_int(x), fixed_from_int(y)},
                        {fixed_from_int(x + 1), fixed_from_int(y + 1)}};
    box->low[kind->axis] = box->high[kind->axis] = box->low[kind->axis] + FIXED_HALF;
    box->low[kind->axis == AXIS_X ? AXIS_Y : AXIS_X] += gap;
    return gap < FIXED_ONE;
}

static inline struct box moving_wall_box(const struct mover *wall) {
    fixed x = fixed_from_int(wall->x) + direction_dx(wall->direction) * wall->travelled;
    fixed y = fixed_from_int(wall->y) + direction_dy(wall->direction) * wall->travelled;
    return (struct box){{x, y}, {x + FIXED_ONE, y + FIXED_ONE}};
}
