/* How a world differs from its level, for a save to store. A change names cells by their place on
 * the map and never by the number of a kind, so it means the same to every release. */
#pragma once

#include "world/world.h"

enum change_type {
    CHANGE_WALL_GONE,    /* breached or pushed away */
    CHANGE_WALL_SETTLED, /* a push wall has come to rest here */
    CHANGE_WALL_MOVING,
    CHANGE_DOOR_MOVING,
    CHANGE_HEIGHTS, /* of every cell that is of the same kind as this one */
    CHANGE_LIGHT,
};

struct world_change {
    enum change_type type;
    int x, y;
    int like_x, like_y; /* of a push wall: a cell in which the level has one of its kind */
    int ticks;          /* these three as in a mover */
    enum direction direction;
    int cells_left;
    fixed floor_z, top_z, roof_z;

    /* With the cell and the direction, these two name a light. */
    enum light_mount mount;
    int twin; /* how many earlier lights are alike in all that, as with two things in one cell */
    int percent;
    bool is_broken;
};

/* Calls `visit` for each change, in an order that depends only on the state. Scans the map. */
void world_list_changes(const struct world *world,
                        void (*visit)(void *context, const struct world_change *change),
                        void *context);

/* Applying the listed changes in order to a new world of the same level restores the state.
 * False, changing nothing, for one that could not have happened in this level. One that
 * names no light is passed over, since a later release may light a level differently. */
bool world_apply_change(struct world *world, const struct world_change *change);
