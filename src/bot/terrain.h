/* The moves by which the player can get from cell to cell, as the autopilot reckons them. */
#pragma once

#include "game/game.h"

enum {
    CELL_COST = 10, /* of walking one cell */
    MAX_MOVE_CELLS = LEAP_CELLS + 1,
};

enum move_kind {
    MOVE_NONE,
    MOVE_WALK,
    MOVE_DROP,
    MOVE_JUMP,
    MOVE_LEAP, /* over one or two cells */
};

/* What must be dealt with first. */
enum barrier {
    BARRIER_NONE,
    BARRIER_DOOR,
    BARRIER_PUSH_WALL,
    BARRIER_CRACKED_WALL,
    BARRIER_THING, /* a barrel or a turret */
};

struct move {
    enum move_kind kind;
    enum barrier barrier;
    bool crouches;
    int cost;
};

struct abilities {
    unsigned keys;
    bool can_breach;
};

struct abilities abilities_of(const struct inventory *inventory);

/* From cell (x, y) to the one `length` cells away. Any coordinates will do. */
struct move terrain_move(const struct game *game, struct abilities abilities, int x, int y,
                         enum direction way, int length);

/* Whether a move of more than one cell could pass over this neighbour: a quick test. */
bool terrain_is_gap(const struct game *game, int x, int y, enum direction way);

/* The height that the player would stand at, once any wall there is gone. */
fixed terrain_floor_z(const struct game *game, int x, int y);

/* Whether one can simply walk in from height `z`: no door, drop, hazard, low ceiling or prop. */
bool terrain_is_plain_cell(const struct game *game, int x, int y, fixed z);

/* Whether the player can walk straight there over such cells, with room to spare. */
bool terrain_is_plain_line(const struct game *game, struct point3 to);
