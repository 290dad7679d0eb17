/* The whole-number half of grid stepping, which both casters share. All that a caster adds is
 * the choice of which line comes next. */
#pragma once

#include "cast/caster.h"

#include <stdbool.h>

enum {
    /* A ray crosses up to one line an axis more than its length says, and gives up at the next. */
    RAY_SPARE_STEPS = 4
};

struct grid_walk {
    const uint16_t *cell;
    int x, y;
    int step_x, step_y; /* +1 or -1 */
    ptrdiff_t row_step;
    int steps_left;
    enum axis last_axis;
};

static inline struct grid_walk grid_walk_resume(const struct grid *grid, const struct ray *ray,
                                                int step_x, int step_y) {
    return (struct grid_walk){
        .cell = grid_cell(grid, ray->x, ray->y),
        .x = ray->x,
        .y = ray->y,
        .step_x = step_x,
        .step_y = step_y,
        .row_step = step_y * grid->stride,
        .steps_left = ray->steps_left,
    };
}

static inline void grid_walk_step(struct grid_walk *walk, enum axis axis) {
    if (axis == AXIS_X) {
        walk->x += walk->step_x;
        walk->cell += walk->step_x;
    } else {
        walk->y += walk->step_y;
        walk->cell += walk->row_step;
    }
    walk->last_axis = axis;
    walk->steps_left--;
}

/* No bounds check: the grid's margin ends in GRID_EDGE, which is never the skipped cell. */
static inline bool grid_walk_goes_on(const struct grid_walk *walk, int skipped_cell) {
    return *walk->cell == skipped_cell && walk->steps_left > 0;
}

static inline void grid_walk_pause(const struct grid_walk *walk, struct ray *ray) {
    ray->x = walk->x;
    ray->y = walk->y;
    ray->steps_left = walk->steps_left;
    ray->cell = walk->steps_left > 0 ? *walk->cell : GRID_EDGE;
    if (walk->last_axis == AXIS_X) {
        ray->direction = walk->step_x < 0 ? WEST : EAST;
    } else {
        ray->direction = walk->step_y < 0 ? NORTH : SOUTH;
    }
}
