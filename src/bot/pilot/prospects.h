/* What can still be reached from each cell, so that the autopilot takes no one-way move that
 * leaves a key, an errand, the boss or the exit behind. */
#pragma once

#include "bot/cell_queue.h"
#include "bot/moves.h"

/* A cell's prospects are a set of these, and of the abilities that can be picked up from it. */
enum {
    PROSPECT_BOSS = ALL_ABILITIES + 1,
    PROSPECT_EXIT_NOW = PROSPECT_BOSS << 1,
    PROSPECT_EXIT_EVER = PROSPECT_BOSS << 2, /* given every ability, and every door open */
    FIRST_PROSPECT_ERRAND = PROSPECT_BOSS << 3,
    PROSPECT_ERRAND_COUNT = 24, /* any more share their bits */
};

struct prospects {
    const struct game *game;
    uint32_t *sets; /* by cell, like the rest */
    uint32_t *moves;
    uint8_t *needs;
    struct cell_queue queue;
};

/* False when out of memory. Destroy them whatever the result. */
bool prospects_create(struct prospects *prospects, const struct game *game);
void prospects_destroy(struct prospects *prospects);

/* Starts afresh with the keys, weapons, bosses and exits. Add any others, and then spread them all.
 * Together these take time in proportion to the map. */
void prospects_begin(struct prospects *prospects);
void prospects_add(struct prospects *prospects, int x, int y, uint32_t set);
void prospects_spread(struct prospects *prospects);

/* A secret exit is not, unless the level has no other. */
bool exit_is_wanted(const struct game *game, const struct cell_kind *kind);
