/* Where the piece that has been laid out goes, beside its room's parent. */
#pragma once

#include "generate/floor_plan.h"
#include "generate/layout/port.h"

/* The piece's port faces the parent's, across the gap. */
struct placement {
    struct port from, to;
    struct orientation orientation;
    int gap;
};

/* The best of many that are tried at random. False if it fits in none of them. */
bool placement_find(struct floor_plan *plan, int room, int gap, struct placement *best);

/* Copies the piece into the tilemap, raised by the room's base, and moves the entrance with it. */
void placement_copy(struct floor_plan *plan, int room, const struct placement *placement);
