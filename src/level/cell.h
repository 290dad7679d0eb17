/* What a cell of the map can be. The low half of a cell's code is the number of its kind. The
 * high half is 0, except in a world, where it is the number of any mover that is in the cell. */
#pragma once

#include "base/fixed.h"
#include "base/grid.h"
#include "base/limits.h"
#include "defs/thing.h"

#include <stdbool.h>

enum cell_shape {
    CELL_OUTSIDE, /* open, unwalkable ground under the sky; kind GRID_EDGE has this shape too */
    CELL_OPEN,
    /* Solid from the lowest floor up to the ceiling beside it; under the sky, up to `top_z`. */
    CELL_WALL,
    /* An open cell with a thin leaf from `floor_z` to `top_z` across its middle. */
    CELL_DOOR,
    CELL_GRATE, /* like a shut door, but seen through where its texture is transparent */
};

/* An index into the level's textures, or TEXTURE_SKY for a ceiling. */
typedef uint16_t texture_id;
/* An index into the kinds of a level or world. */
typedef uint16_t kind_id;
/* A name by which a level picks out cells and things; see level_find_tag(). */
typedef uint16_t tag_id;
/* Cells that move as one. A tag's number is that of its sector, and the lifts follow. */
typedef uint16_t sector_id;
/* An index into the level's events. */
typedef uint16_t event_id;

enum {
    TEXTURE_SKY = UINT16_MAX,
    TAG_NONE = 0,
    EVENT_NONE = 0,
    MAX_MOVERS = INT16_MAX, /* so that a code is a positive int too */
    LIGHT_FULL = 255,
};

enum door_control {
    DOOR_BY_HAND,
    DOOR_HELD_SHUT, /* until an event opens it */
    DOOR_HELD_OPEN,
};

enum {
    /* Stands in a set of keys for the event that opens a door. Nobody ever carries it. */
    EVENT_KEY_BIT = 1 << KEY_COLOUR_COUNT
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
    /* Tiles a second that a floor's texture moves east and south, or a face's right and down. */
    fixed scroll[2];
    uint8_t light;  /* the ambient level */
    enum axis axis; /* one passes through a door or grate along this axis */
    enum key key;
    bool is_exit;
    bool is_push_wall;
    bool is_cracked;
    bool is_secret; /* a floor in a secret area */
    uint8_t damage; /* health a second lost by standing on the floor */
    kind_id opened; /* the open kind that a pushed or breached wall leaves behind */
    tag_id tag;     /* cells with different tags never share a kind, so they can change apart */

    bool is_secret_exit;
    event_id trigger;
    bool trigger_repeats;
    tag_id teleport;   /* where this floor sends the player */
    bool awaits_thing; /* one with another tag is spawned here */
    bool is_lift;
    fixed lift_z; /* its other end */
    sector_id lift;
    bool can_move;  /* it is a lift, or an event moves its floor or ceiling */
    bool is_moving; /* only ever in a world */
    enum door_control door_control;
};

/* The headroom under the sky ends here, far above any floor. */
#define SKY_Z FIXED(256, 1)

static inline bool cell_kind_has_sky(const struct cell_kind *kind) {
    return kind->ceiling == TEXTURE_SKY;
}

static inline fixed cell_kind_ceiling_z(const struct cell_kind *kind) {
    return cell_kind_has_sky(kind) ? SKY_Z : kind->top_z;
}

/* The highest point of such a cell, as seen from under the sky. */
static inline fixed cell_kind_height(const struct cell_kind *kind) {
    if (kind->shape == CELL_WALL || !cell_kind_has_sky(kind)) {
        return kind->roof_z;
    }
    return kind->shape == CELL_DOOR || kind->shape == CELL_GRATE ? kind->top_z : kind->floor_z;
}

/* Of key_bit() and EVENT_KEY_BIT. */
static inline unsigned cell_kind_keys_needed(const struct cell_kind *door) {
    return door->door_control == DOOR_BY_HAND     ? key_bit(door->key)
           : door->door_control == DOOR_HELD_SHUT ? EVENT_KEY_BIT
                                                  : 0;
}

/* Whether a door is unlocked, or opened by one of `keys`. */
static inline bool cell_kind_yields_to(const struct cell_kind *door, unsigned keys) {
    return (cell_kind_keys_needed(door) & ~keys) == 0;
}

/* Whether it is a wall that can give way to its `opened` kind. */
static inline bool cell_kind_can_open(const struct cell_kind *kind) {
    return kind->is_cracked || kind->is_push_wall;
}

static inline cell_code cell_make(kind_id kind, int mover_number) {
    return (cell_code)mover_number << 16 | kind;
}

static inline kind_id cell_kind_id(cell_code cell) {
    return (kind_id)cell;
}

static inline int cell_mover_number(cell_code cell) {
    return (int)(cell >> 16);
}
