/* What the cells round an area are like, so that what is built there can match them. */
#pragma once

#include "editor/draft.h"
#include "editor/target.h"

/* The nearest ordinary one in or round the area, with nothing on it or in it. */
struct description nearest_floor(struct draft *draft, struct rect area);
struct description nearest_wall(struct draft *draft, struct rect area);

/* The texture of the nearest door's frame. */
const char *nearest_jamb(struct draft *draft, struct rect area);

enum {
    MAX_HEIGHTS_BESIDE = 4
};

/* The heights of the floors that touch the area, but for `z`: the furthest from it first. */
int heights_beside(const struct draft *draft, struct rect area, fixed z,
                   fixed heights[MAX_HEIGHTS_BESIDE]);

/* The rectangle that holds the room which is aimed at, and its walls and doors. */
struct rect room_around(const struct draft *draft, const struct target *target);

/* The nearest floor with room for the player and nothing solid on it. */
struct cell_position standing_place_near(const struct level *level, int x, int y);
