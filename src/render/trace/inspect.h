/* One column's walk through the grid, step by step, for the lab. */
#pragma once

#include "render/scene.h"
#include "render/trace/observer.h"

enum {
    SPAN_ROLE_COUNT = SPAN_GRATE + 1,
    /* Roofs can cut what a step shows into any number of pieces. Past this many, a piece widens the
     * last span of its role, if there is one. */
    SEPARATE_SPANS = 8,
    MAX_STEP_SPANS = SEPARATE_SPANS + SPAN_ROLE_COUNT - 1,
};

struct inspected_span {
    enum span_role role;
    int top, bottom; /* rows; `bottom` is the first one below it */
};

struct inspected_step {
    int cell_x, cell_y;       /* the cell entered */
    enum direction direction; /* of the step into it */
    fixed x, y;               /* where the ray crosses the grid line */
    fixed depth;
    int scale;            /* subpixels that one tile of height takes at that depth */
    fixed texture_offset; /* across the face, 0 up to FIXED_ONE */
    struct inspected_span spans[MAX_STEP_SPANS]; /* what this crossing adds to the picture */
    int span_count;
};

/* Every grid crossing of `column` of a frame of this size, until nothing more can be seen.
 * Returns how many steps were stored. */
int scene_inspect_column(const struct scene *scene, int width, int height, int column,
                         struct inspected_step *steps, int capacity);
