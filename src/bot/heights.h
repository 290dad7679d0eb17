/* The heights that a player can count on finding a floor at, by waiting for it if need be. */
#pragma once

#include "game/game.h"

enum {
    HEIGHT_CHOICES = 3
};

/* The two ends of a lift. For any other floor: where it is, where it is going, and where an event
 * that is under way will send it next. Some may be the same. */
void heights_to_come(const struct game *game, const struct cell_kind *kind,
                     fixed heights[HEIGHT_CHOICES]);

/* One of the world's kinds with its floor at that height, and its ceiling as high as it is about
 * to go. */
struct cell_kind heights_apply(const struct game *game, const struct cell_kind *kind,
                               fixed floor_z);
