/* What changes a world: doors slide, push walls move and cracked walls break. Functions that take
 * a cell accept any coordinates. */
#pragma once

#include "level/dimensions.h"
#include "world/world.h"

/* A door's cycle, in ticks from when it began to open. */
enum {
    DOOR_OPEN_AT = DOOR_SLIDE_TICKS,
    DOOR_CLOSES_AT = DOOR_OPEN_AT + DOOR_WAIT_TICKS,
    DOOR_SHUT_AT = DOOR_CLOSES_AT + DOOR_SLIDE_TICKS,
};

/* How the movers learn of the bodies, and tell of what they do by themselves. */
struct world_observer {
    /* Doors stay open, and push walls stop, for a cell that any body touches. */
    bool (*is_occupied)(void *context, int x, int y);
    void (*door_starts_closing)(void *context, int x, int y);
    void (*wall_comes_to_rest)(void *context, const struct mover *wall);
    void *context;
};

enum door_result {
    DOOR_NO_CHANGE, /* there is no door, or it is open or opening; an open one waits afresh */
    DOOR_STARTS_OPENING,
    DOOR_IS_LOCKED, /* the cell's kind says by which key */
};

/* `keys` is a set of key_bit(). */
enum door_result world_open_door(struct world *world, int x, int y, unsigned keys);

/* True if a push wall was there and has started to move, which each does only once. */
bool world_push_wall(struct world *world, int x, int y, enum direction direction,
                     const struct world_observer *observer);

/* How many cells the push wall at (x, y) would move with nobody in its way; 0 if there is none. */
int world_push_distance(const struct world *world, int x, int y, enum direction direction);

/* Whether a cell is floor that has always been so, with no exit, lift, arrival or mover in it. */
bool world_has_room_for_wall(const struct world *world, int x, int y);

bool world_has_moving_wall(const struct world *world);

/* Starts one part of the way through its motion, in cells that have none. False if the list is
 * full, which takes MAX_MOVERS at once. */
bool world_add_mover(struct world *world, struct mover mover);

/* True if a cracked wall was there, and is now gone. */
bool world_breach_wall(struct world *world, int x, int y);

/* Costs in proportion to what is moving. */
void world_tick(struct world *world, const struct world_observer *observer);
