/* How many steps each nearby cell is from a goal. One flood serves any number of enemies, and it
 * spreads only as far as it is asked about, so its cost does not depend on the map's size. */
#pragma once

#include "world/passage.h"

struct game;

enum {
    FLOOD_RADIUS = 31, /* steps */
    FLOOD_SIDE = 2 * FLOOD_RADIUS + 2,
    FLOOD_UNREACHED = 255,
};

/* A zeroed flood has no goal. */
struct flood {
    int goal_x, goal_y;
    struct traveller traveller;
    uint8_t marks[FLOOD_SIDE * FLOOD_SIDE]; /* steps plus one, in a window round the goal */
    uint16_t queue[2 * FLOOD_RADIUS * (FLOOD_RADIUS + 1) + 1]; /* indices into `marks` */
    int head, tail;
};

void flood_start(struct flood *flood, int goal_x, int goal_y, struct traveller traveller);
void flood_clear(struct flood *flood);

static inline bool flood_has_goal(const struct flood *flood, int x, int y) {
    return flood->tail > 0 && flood->goal_x == x && flood->goal_y == y;
}

/* Spreads until it reaches the cell or can go no further. With `avoids_props`, it goes round the
 * solid things that never move, and the floors and ceilings that are moving. */
int flood_steps(struct flood *flood, const struct game *game, int x, int y, bool avoids_props);

/* Without spreading: right for every cell nearer the goal than one that was asked about. */
int flood_known_steps(const struct flood *flood, int x, int y);
