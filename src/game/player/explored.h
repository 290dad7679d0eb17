/* Which cells the player has seen, for the automap. */
#pragma once

#include "game/game.h"

enum {
    EXPLORE_SWEEP_TICKS = 32
};

static inline int explored_word_count(const struct grid *grid) {
    return (grid->width * grid->height + 31) / 32;
}

/* Casts a few rays; EXPLORE_SWEEP_TICKS successive ticks cover the field of view. */
void explored_look(struct game *game, uint32_t tick);
