/* The square grid that the world fills and the casters walk. */
#pragma once

#include <stdbool.h>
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

/* In lower case, then NULL. */
extern const char *const direction_names[DIRECTION_COUNT + 1];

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

/* What a cell holds; level/cell.h says how. A caster only compares them. */
typedef uint32_t cell_code;

struct grid {
    cell_code *cells; /* points at cell (0, 0); the margin lies at negative offsets too */
    int width, height;
    int stride;
};

static inline bool grid_contains(const struct grid *grid, int x, int y) {
    return x >= 0 && y >= 0 && x < grid->width && y < grid->height;
}

static inline cell_code *grid_cell(const struct grid *grid, int x, int y) {
    return grid->cells + (ptrdiff_t)y * grid->stride + x;
}
