/* How movers show in the grid; shared by the mechanisms and the snapshots that restore them. */
#pragma once

#include "level/dimensions.h"
#include "world/world.h"

/* A door's cycle, in ticks from when it began to open. */
enum {
    DOOR_OPEN_AT = DOOR_SLIDE_TICKS,
    DOOR_CLOSES_AT = DOOR_OPEN_AT + DOOR_WAIT_TICKS,
    DOOR_SHUT_AT = DOOR_CLOSES_AT + DOOR_SLIDE_TICKS,
};

/* The door was shut. `ticks` is above 0 and below DOOR_SHUT_AT. */
void door_start(struct world *world, int x, int y, int ticks);

/* Whether a push wall of that kind can slide into a cell: level floor that has always been so. */
bool wall_can_enter(const struct world *world, int x, int y, const struct cell_kind *wall);

/* Marks the two cells that the wall in `slot` overlaps. */
void wall_occupy_cells(struct world *world, int slot);
