/* What a tool works on. */
#pragma once

#include "base/fixed.h"
#include "base/grid.h"
#include "base/surface.h"
#include "level/level.h"

enum aimed_surface {
    AIMED_FLOOR,
    AIMED_CEILING,
    AIMED_WALL, /* or a door */
    AIMED_STEP,
    AIMED_LINTEL,
};

enum {
    MAX_SELECTED_CELLS = 256 * 256
};

struct target {
    int x, y; /* the cell that is aimed at, which may be off the map */
    enum aimed_surface surface;
    bool has_face;       /* it is seen from the side, */
    enum direction face; /* and this is the way that that side faces */
    struct rect area;    /* that cell, or the selection */
};

static inline struct target target_of_cell(int x, int y, enum aimed_surface surface) {
    return (struct target){x, y, surface, .area = {x, y, 1, 1}};
}

/* It has no floor to work on until it is dug out. */
static inline bool is_solid(const struct cell_kind *kind) {
    return kind->shape == CELL_WALL || kind->shape == CELL_OUTSIDE;
}

static inline int area_size(struct rect area) {
    return area.width > 0 ? area.width * area.height : 0;
}

/* For going through an area row by row. */
static inline int area_x(struct rect area, int index) {
    return area.x + index % area.width;
}

static inline int area_y(struct rect area, int index) {
    return area.y + index / area.width;
}
