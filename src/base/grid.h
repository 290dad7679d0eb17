/* The square grid that the world fills and the casters walk. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum axis {
    AXIS_X,
    AXIS_Y,
};

/* Clockwise, so that a direction times a quarter turn is its heading. */
enum direction {
    NORTH,
    EAST,
    SOUTH,
    WEST,
    DIRECTION_COUNT,
};

static inline int direction_dx(enum direction direction) {
    return (direction == EAST) - (direction == WEST);
}

static inline int direction_dy(enum direction direction) {
    return (direction == SOUTH) - (direction == NORTH);
}

static inline enum axis direction_axis(enum direction direction) {
    return direction == EAST || direction == WEST ? AXIS_X : AXIS_Y;
}

enum {
    /* Rings of cells round the map: open ground, then GRID_EDGE, where every ray ends. */
    GRID_MARGIN = 2,
    GRID_EDGE = 0,
};

struct grid {
    uint16_t *cells; /* points at cell (0, 0); the margin lies at negative offsets too */
    int width, height;
    int stride;
};

static inline uint16_t *grid_cell(const struct grid *grid, int x, int y) {
    return grid->cells + (ptrdiff_t)y * grid->stride + x;
}
