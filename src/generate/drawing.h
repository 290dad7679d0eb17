/* The square of cells on which a piece, or a whole floor, is laid out. A cell is known by its
 * index, and nothing is put within DRAWING_MARGIN of the edge. */
#pragma once

#include "generate/spec.h"

enum {
    DRAWING_SIDE = 144,
    DRAWING_CELLS = DRAWING_SIDE * DRAWING_SIDE,
    DRAWING_MARGIN = 12,
    NOT_REACHED = -1,
};

/* The glyphs of a piece's walls that may be cut through. */
enum {
    GLYPH_ANY_OPENING = '#',
    GLYPH_WAY_IN = '<',
    GLYPH_WAY_OUT = '>',
};

struct drawing_cell {
    spec_id spec, thing; /* a cell with no spec is empty */
    uint8_t room;
    char glyph;         /* in its piece, or 0 */
    bool is_walked;     /* it can be walked to from its room's ways in and out, and back */
    bool is_kept_clear; /* it is in or before a doorway */
};

struct drawing {
    struct spec_pool *pool;
    struct drawing_cell cells[DRAWING_CELLS];
};

/* Corners included. */
struct bounds {
    int left, top, right, bottom;
};

static inline int drawing_index(int x, int y) {
    return y * DRAWING_SIDE + x;
}

/* What to add to an index to go that way, after `turns` to the right. */
static inline int drawing_step(enum direction way, int turns) {
    way = (way + turns) % DIRECTION_COUNT;
    return drawing_index(direction_dx(way), direction_dy(way));
}

static inline bool drawing_has_space_at(int x, int y) {
    return int_min(x, y) >= DRAWING_MARGIN && int_max(x, y) < DRAWING_SIDE - DRAWING_MARGIN;
}

/* The eight cells round one, clockwise from the north. */
extern const int drawing_ring[8];

static inline const struct spec *drawing_spec(const struct drawing *drawing, int at) {
    return &drawing->pool->specs[drawing->cells[at].spec];
}

static inline bool drawing_is_empty(const struct drawing *drawing, int at) {
    return drawing->cells[at].spec == SPEC_NONE;
}

static inline bool drawing_is_wall(const struct drawing *drawing, int at) {
    return spec_has(drawing_spec(drawing, at), ATTRIBUTE_WALL);
}

static inline fixed drawing_z(const struct drawing *drawing, int at) {
    return drawing_spec(drawing, at)->values[ATTRIBUTE_Z];
}

/* The height of a ceiling or a wall; SKY_Z under the sky. */
static inline fixed drawing_top(const struct drawing *drawing, int at) {
    const struct spec *spec = drawing_spec(drawing, at);
    return spec_has(spec, ATTRIBUTE_TOP) ? spec->values[ATTRIBUTE_TOP] : SKY_Z;
}

/* A floor that stays as it is, does nothing and has nothing on it. */
bool drawing_is_bare(const struct drawing *drawing, int at);

/* Replaces a cell, and its thing with any that the spec has. */
void drawing_put(struct drawing *drawing, int at, int room, const struct spec *spec);
/* Adds attributes to a cell. */
void drawing_amend(struct drawing *drawing, int at, const struct spec *more);
/* Puts copies of the wall at `model` into the empty cells round `at`. */
void drawing_enclose(struct drawing *drawing, int at, int model);

/* Of all that is in a room, or on the drawing if `room` is negative. */
struct bounds drawing_bounds(const struct drawing *drawing, int room);

/* Counts the steps to each cell of a room from the nearest of `count` cells, without jumping
 * or wading. `queue` begins with those, and has space for DRAWING_CELLS. */
void drawing_measure_walks(const struct drawing *drawing, int room, int *queue, int count,
                           int16_t steps[DRAWING_CELLS]);
