/* What a search of a level has found out about each cell; see reach.h. */
#pragma once

#include "bot/moves.h"

/* Each of the three sets has a bit for every set of abilities. */
struct reach_cell {
    uint16_t reached;
    uint16_t safe;    /* from here an exit can be reached; with no exit in the level, the start */
    uint16_t pending; /* whose search is to start here */
    uint8_t gives, needs; /* abilities */
    uint32_t moves;       /* a bit for each offset, once `has_moves` */
    uint32_t event_moves; /* those that it has had at any stage of the events round it */
    bool has_moves;
    uint8_t pushes;  /* a bit for each direction in which the player could move this wall */
    uint8_t plugged; /* a bit for each direction in which a pushed wall bars entry */
    uint8_t goals;   /* a bit for each enum reach_goal that is here */
};

enum reach_goal {
    REACH_BOSS,
    REACH_EXIT, /* but not a secret one */
    REACH_GOAL_COUNT,
};

enum jumping {
    JUMPS_EASY, /* those that a level can ask of anyone */
    JUMPS_NONE,
    JUMPS_LONGEST, /* all that the player's body can do */
};

/* Only a search with these all zero finds out which cells are safe. */
struct reach_options {
    enum jumping jumping;
    unsigned withheld_keys;
};

struct jump {
    struct cell_position from, to; /* the same cell for none */
};

/* A run that an action asks for, and that nobody could make. */
struct shortfall {
    int ticks_needed, ticks_allowed; /* both 0 for none */
};

struct reach {
    struct game *game; /* as the player and the events could leave it, with no robots */
    struct reach_options options;
    struct reach_cell *cells;
    bool has_exit;
    unsigned goals;                           /* that were reached */
    struct jump goal_jumps[REACH_GOAL_COUNT]; /* the last long one that was made before each */
    bool *is_present;             /* by thing: it is there at the start, or is spawned */
    struct shortfall *shortfalls; /* by action */
    struct shortfall escape;      /* from an event that kills, to the exit */
    event_id escape_event;
};

/* (x, y) is on the map. */
static inline struct reach_cell *reach_at(const struct reach *reach, int x, int y) {
    return &reach->cells[y * reach->game->world.grid.width + x];
}

/* Where it was placed, or else behind the push wall that comes to rest there. */
static inline struct cell_position reach_pickup_position(const struct reach *reach,
                                                         const struct placed_thing *pickup) {
    unsigned plugged = reach_at(reach, pickup->x, pickup->y)->plugged;
    if (plugged == 0) {
        return (struct cell_position){pickup->x, pickup->y};
    }
    enum direction way = __builtin_ctz(plugged);
    return (struct cell_position){pickup->x - direction_dx(way), pickup->y - direction_dy(way)};
}

/* The moves that end in a cell, by way of any of its entrances, are numbered up to this. */
static inline int reach_origin_count(const struct reach *reach, int x, int y) {
    return entrance_count(reach->game->world.level, x, y) * MOVE_OFFSET_COUNT;
}

/* Finds the cell that one of those starts from. False if there is no such move. */
static inline bool reach_find_origin(const struct reach *reach, int x, int y, int number,
                                     struct cell_position *from) {
    const struct level *level = reach->game->world.level;
    int offset = number % MOVE_OFFSET_COUNT;
    *from = offset == number ? (struct cell_position){x, y}
                             : entrance_at(level, x, y, number / MOVE_OFFSET_COUNT);
    *from = (struct cell_position){from->x - move_offsets[offset].dx,
                                   from->y - move_offsets[offset].dy};
    if (!grid_contains(&level->grid, from->x, from->y) ||
        (reach_at(reach, from->x, from->y)->moves >> offset & 1) == 0) {
        return false;
    }
    struct cell_position end = move_end(level, from->x, from->y, move_offsets[offset]);
    return end.x == x && end.y == y;
}
