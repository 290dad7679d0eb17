/* What a cell of the map can be. A grid cell is a kind (low byte) and a state (high byte). */
#pragma once

#include "base/fixed.h"
#include "base/grid.h"

#include <stdbool.h>

enum cell_shape {
    CELL_OUTSIDE, /* open, unwalkable ground under the sky; kind GRID_EDGE has this shape too */
    CELL_OPEN,
    /* Solid from the lowest floor up to the ceiling beside it; under the sky, up to `top_z`. */
    CELL_WALL,
    /* An open cell with a thin leaf from `floor_z` to `top_z` across its middle. The state is how
     * far the leaf has slid towards greater x or y. */
    CELL_DOOR,
    CELL_GRATE, /* like a shut door, but seen through where its texture is transparent */
};

enum key {
    KEY_COLOUR_NONE,
    KEY_COLOUR_RED,
    KEY_COLOUR_BLUE,
    KEY_COLOUR_YELLOW,
    KEY_COLOUR_COUNT,
};

/* An index into the level's textures, or TEXTURE_SKY for a ceiling. */
typedef uint16_t texture_id;

enum {
    TEXTURE_SKY = UINT16_MAX,
    MAX_CELL_KINDS = 256,
    DOOR_FULLY_OPEN = 255,
    LIGHT_FULL = 255,
};

/* Rays skip runs of equal cells, so glyphs that differ only in a thing or a start share a kind. */
struct cell_kind {
    enum cell_shape shape;
    fixed floor_z;
    fixed top_z;  /* the ceiling, unless that is the sky */
    fixed roof_z; /* the top of the roof over a ceiling, as seen from under the sky */
    texture_id floor, ceiling;
    texture_id side; /* risers below the floor and above the ceiling, and the roof */
    /* A wall, leaf or grate, by the direction in which one looks at it. */
    texture_id faces[DIRECTION_COUNT];
    texture_id jamb; /* the walls on either side of a door */
    uint8_t light;   /* of the floor, the ceiling and the faces seen from this cell */
    enum axis axis;  /* one passes through a door or grate along this axis */
    enum key key;
    bool is_exit;
    bool is_push_wall;
    bool is_cracked;
    bool is_secret; /* a floor in a secret area */
    uint8_t damage; /* health a second lost by standing on the floor */
    uint8_t opened; /* the open kind that a pushed or breached wall leaves behind */
};

/* The headroom under the sky ends here, far above any floor. */
#define SKY_Z FIXED(256, 1)

static inline bool cell_kind_has_sky(const struct cell_kind *kind) {
    return kind->ceiling == TEXTURE_SKY;
}

static inline fixed cell_kind_ceiling_z(const struct cell_kind *kind) {
    return cell_kind_has_sky(kind) ? SKY_Z : kind->top_z;
}

/* A set of keys is an `unsigned` made of these. */
static inline unsigned key_bit(enum key key) {
    return key == KEY_COLOUR_NONE ? 0 : 1U << key;
}

/* Whether a door is unlocked, or opened by one of `keys`. */
static inline bool cell_kind_yields_to(const struct cell_kind *door, unsigned keys) {
    return (key_bit(door->key) & ~keys) == 0;
}

static inline uint16_t cell_make(int kind_index, int state) {
    return (uint16_t)(state * MAX_CELL_KINDS + kind_index);
}

static inline int cell_kind_index(uint16_t cell) {
    return cell & 0xff;
}

static inline int cell_state(uint16_t cell) {
    return cell >> 8;
}

/* The width of the gap, 0 to FIXED_ONE, from the cell's lesser x or y. */
static inline fixed cell_door_gap(uint16_t cell) {
    return cell_state(cell) * FIXED_ONE / DOOR_FULLY_OPEN;
}
