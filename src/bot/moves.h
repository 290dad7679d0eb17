/* The one model of how a player can get from cell to cell. --check searches it to see what can be
 * reached, and the autopilot to find its routes, so a new mechanism is taught to both here. */
#pragma once

#include "bot/abilities.h"

/* Every cell that one move could lead to, from where it starts. */
enum {
    MOVE_OFFSET_COUNT = 24
};

extern const struct move_offset { int dx, dy; } move_offsets[MOVE_OFFSET_COUNT];

/* Each part is -1, 0 or 1. */
static inline struct move_offset move_offset_sign(struct move_offset offset) {
    return (struct move_offset){int_clamp(offset.dx, -1, 1), int_clamp(offset.dy, -1, 1)};
}

enum move_kind {
    MOVE_NONE,
    MOVE_WALK,
    MOVE_DROP,
    MOVE_JUMP,
    MOVE_LEAP, /* over one or two cells */
};

/* What must be dealt with first, in the cell that a move leads to. */
enum barrier {
    BARRIER_NONE,
    BARRIER_DOOR,
    BARRIER_PUSH_WALL,
    BARRIER_CRACKED_WALL,
    BARRIER_THING, /* one that stays put, and can be destroyed */
};

struct move {
    enum move_kind kind;
    enum barrier barrier;
    enum direction way; /* in which it enters its last cell */
    unsigned needs;     /* abilities, or EVENT_KEY_BIT; these depend only on that cell */
    fixed from_z, to_z; /* where the two floors must be, which one that moves may not be yet */
    bool crouches;
    bool is_awkward; /* such as a leap round a corner, or a squeeze past scenery */
};

/* From cell (x, y), for a player who has what it `needs`. Any coordinates will do. */
struct move move_find(const struct game *game, int x, int y, struct move_offset offset);

/* Fills in all the moves from a cell, by offset, and returns a bit for each that is possible. */
uint32_t moves_find_all(const struct game *game, int x, int y,
                        struct move moves[MOVE_OFFSET_COUNT]);

/* Where a move ends: in the cell that it leads to, or wherever that teleports the player. */
struct cell_position move_end(const struct level *level, int x, int y, struct move_offset offset);

/* The cells that one steps into so as to end up in (x, y): itself, then any teleporters to it. */
int entrance_count(const struct level *level, int x, int y);
struct cell_position entrance_at(const struct level *level, int x, int y, int index);

/* What a cell is once any wall that can give way there has gone. */
const struct cell_kind *cleared_kind_at(const struct game *game, int x, int y);

/* The solid thing in a cell that neither moves nor can be destroyed, or NULL. */
const struct entity *lasting_obstacle_at(const struct game *game, int x, int y);
