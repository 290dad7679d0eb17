/* The square of cells on which a piece, or a whole floor, is laid out. A cell is known by its
 * index, and nothing is put within TILEMAP_MARGIN of the edge. */
#pragma once

#include "generate/cells/spec.h"

enum {
    TILEMAP_SIDE = 144,
    TILEMAP_CELLS = TILEMAP_SIDE * TILEMAP_SIDE,
    TILEMAP_MARGIN = 12,
    NOT_REACHED = -1,
};

/* The glyphs of a piece's walls that may be cut through. */
enum {
    GLYPH_ANY_OPENING = '#',
    GLYPH_WAY_IN = '<',
    GLYPH_WAY_OUT = '>',
};

struct tilemap_cell {
    spec_id spec, thing; /* a cell with no spec is empty */
    uint8_t room;
    char glyph;         /* in its piece, or 0 */
    bool is_walkable;   /* it can be walked to from its room's ways in and out, and back */
    bool is_kept_clear; /* it is in or before a doorway */
};

struct tilemap {
    struct spec_pool *pool;
    struct tilemap_cell cells[TILEMAP_CELLS];
};

/* Corners included. */
struct bounds {
    int left, top, right, bottom;
};

static inline int tilemap_index(int x, int y) {
    return y * TILEMAP_SIDE + x;
}

static inline int tilemap_x(int at) {
    return at % TILEMAP_SIDE;
}

static inline int tilemap_y(int at) {
    return at / TILEMAP_SIDE;
}

static inline struct bounds bounds_including(struct bounds bounds, int at) {
    return (struct bounds){int_min(bounds.left, tilemap_x(at)), int_min(bounds.top, tilemap_y(at)),
                           int_max(bounds.right, tilemap_x(at)),
                           int_max(bounds.bottom, tilemap_y(at))};
}

static inline int bounds_area(struct bounds bounds) {
    return (bounds.right - bounds.left + 1) * (bounds.bottom - bounds.top + 1);
}

/* What to add to an index to go that way, after `turns` to the right. */
static inline int tilemap_step(enum direction way, int turns) {
    way = (way + turns) % DIRECTION_COUNT;
    return tilemap_index(direction_dx(way), direction_dy(way));
}

static inline bool tilemap_has_space_at(int x, int y) {
    return int_min(x, y) >= TILEMAP_MARGIN && int_max(x, y) < TILEMAP_SIDE - TILEMAP_MARGIN;
}

static inline bool tilemap_is_clear_of_edge(int at) {
    return tilemap_has_space_at(tilemap_x(at), tilemap_y(at));
}

/* The eight cells round one, clockwise from the north. */
extern const int tilemap_ring[8];

static inline const struct spec *tilemap_spec(const struct tilemap *tilemap, int at) {
    return &tilemap->pool->specs[tilemap->cells[at].spec];
}

static inline const struct spec *tilemap_thing(const struct tilemap *tilemap, int at) {
    return &tilemap->pool->specs[tilemap->cells[at].thing];
}

static inline bool tilemap_is_empty(const struct tilemap *tilemap, int at) {
    return tilemap->cells[at].spec == SPEC_NONE;
}

static inline bool tilemap_is_wall(const struct tilemap *tilemap, int at) {
    return spec_has(tilemap_spec(tilemap, at), ATTRIBUTE_WALL);
}

static inline fixed tilemap_z(const struct tilemap *tilemap, int at) {
    return tilemap_spec(tilemap, at)->values[ATTRIBUTE_Z];
}

/* The height of a ceiling or a wall; SKY_Z under the sky. */
static inline fixed tilemap_top(const struct tilemap *tilemap, int at) {
    const struct spec *spec = tilemap_spec(tilemap, at);
    return spec_has(spec, ATTRIBUTE_TOP) ? spec->values[ATTRIBUTE_TOP] : SKY_Z;
}

/* A floor that stays as it is, does nothing and has nothing on it. */
bool tilemap_is_bare(const struct tilemap *tilemap, int at);

/* Whether its thing has this name, such as one that marks a place for the generator to fill. */
bool tilemap_has_thing(const struct tilemap *tilemap, int at, const char *name);
void tilemap_put_thing(struct tilemap *tilemap, int at, const struct spec *thing);

/* Replaces a cell, and its thing with any that the spec has. */
void tilemap_put(struct tilemap *tilemap, int at, int room, const struct spec *spec);
/* Adds attributes to a cell. */
void tilemap_amend(struct tilemap *tilemap, int at, const struct spec *more);
/* Puts copies of the wall at `model` into the empty cells round `at`. */
void tilemap_enclose(struct tilemap *tilemap, int at, int model);

/* Of all that is in a room, or on the tilemap if `room` is negative. */
struct bounds tilemap_bounds(const struct tilemap *tilemap, int room);

/* Counts the steps to each cell of a room from the nearest of `count` cells, without jumping
 * or wading. `queue` begins with those, and has space for TILEMAP_CELLS. */
void tilemap_measure_walks(const struct tilemap *tilemap, int room, int *queue, int count,
                           int16_t steps[TILEMAP_CELLS]);
