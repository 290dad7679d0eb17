/* The whole-number half of grid stepping, which both casters share. All that a caster adds is
 * the choice of which line comes next. */
#pragma once

#include "cast/caster.h"

#include <stdbool.h>
#include <stdlib.h>

enum {
    /* A ray crosses up to one line an axis more than its length says, and gives up at the next. */
    RAY_SPARE_STEPS = 4
};

struct grid_walk {
    const cell_code *cell;
    int x, y;
    int step_x, step_y; /* +1 or -1 */
    ptrdiff_t row_step;
    int steps_left;
    enum axis last_axis;
};

static inline struct crossing grid_walk_start(const struct camera *camera) {
    return (struct crossing){.x = fixed_floor(camera->x), .y = fixed_floor(camera->y)};
}

static inline struct grid_walk grid_walk_resume(const struct cast_view *view, const struct ray *ray,
                                                int step_x, int step_y) {
    const struct camera *camera = &view->projection.camera;
    struct crossing start = grid_walk_start(camera);
    struct crossing at = ray->at;
    return (struct grid_walk){
        .cell = grid_cell(&view->grid, at.x, at.y),
        .x = at.x,
        .y = at.y,
        .step_x = step_x,
        .step_y = step_y,
        .row_step = step_y * view->grid.stride,
        .steps_left = ray->step_limit - abs(at.x - start.x) - abs(at.y - start.y),
    };
}

/* Along one axis, from the eye to the line by which a ray leaves `cell`. */
static inline fixed grid_walk_to_line(fixed eye, int cell, int step) {
    return step < 0 ? eye - fixed_from_int(cell) : fixed_from_int(cell + 1) - eye;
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

/* No bounds check: the grid's margin ends in GRID_EDGE, which is never skipped. */
static inline bool grid_walk_goes_on(const struct grid_walk *walk, const struct cast_view *view,
                                     struct skip skip) {
    int cell = (int)*walk->cell;
    return walk->steps_left > 0 &&
           (cell == skip.cell || (cell < MAX_CELL_KINDS && view->heights[cell] <= skip.height));
}

static inline struct crossing grid_walk_crossing(const struct grid_walk *walk) {
    struct crossing at = {walk->x, walk->y,
                          .cell = walk->steps_left > 0 ? (int)*walk->cell : GRID_EDGE};
    if (walk->last_axis == AXIS_X) {
        at.direction = walk->step_x < 0 ? WEST : EAST;
        at.from = (int)walk->cell[-walk->step_x];
    } else {
        at.direction = walk->step_y < 0 ? NORTH : SOUTH;
        at.from = (int)walk->cell[-walk->row_step];
    }
    return at;
}
