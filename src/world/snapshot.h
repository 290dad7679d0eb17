/* How a world differs from its level, as plain numbers for a save to store. */
#pragma once

#include "world/world.h"

/* Saves hold these values, so they never change. */
enum world_change_type {
    WORLD_CHANGE_WALL_GONE = 0,    /* breached or pushed away */
    WORLD_CHANGE_WALL_SETTLED = 1, /* values: its kind */
    WORLD_CHANGE_WALL_MOVING = 2,  /* values: kind, direction, travelled, cells left, slot */
    WORLD_CHANGE_DOOR = 3,         /* values: ticks into its cycle */
};

enum {
    WORLD_CHANGE_VALUES = 5
};

/* Eight numbers, with no padding; unused values are 0. */
struct world_change {
    int32_t type;
    int32_t x, y;
    int32_t values[WORLD_CHANGE_VALUES];
};

/* Calls `visit` for each change, in an order that depends only on the state. Scans the map. */
void world_list_changes(const struct world *world,
                        void (*visit)(void *context, const struct world_change *change),
                        void *context);

/* Applying the listed changes in order to a new world of the same level restores the state.
 * False, changing nothing, for one that could not have happened in this level. */
bool world_apply_change(struct world *world, const struct world_change *change);
