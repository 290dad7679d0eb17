/* Getting from one floor of an endless run to the next. Nothing here knows of stored files, so the
 * autopilot goes the same way as a player. */
#pragma once

#include "app/endless/score.h"
#include "app/loading/slow_load.h"

enum {
    MAX_OFFERS = 3
};

/* There are fewer only once nearly every upgrade is at its limit. */
struct offers {
    const struct upgrade_def *upgrades[MAX_OFFERS];
    int count;
};

/* The upgrades to pick from after that floor. The seed and the depth put them all in an order, and
 * these are the first that the player can still take. */
struct offers floor_offers(const struct loaded_level *floor);

/* Each returns a started floor, or NULL. */
struct loaded_level *floor_open_first(uint32_t seed, struct level_start start,
                                      struct keep_alive keep_alive, struct error *error);

/* With the inventory, the upgrades that come with each floor, and number `offer` of floor_offers()
 * if there is one. The run keeps its own difficulty and enemies, whatever `start` says. */
struct loaded_level *floor_open_next(const struct loaded_level *finished, int offer,
                                     struct level_start start, struct keep_alive keep_alive,
                                     struct error *error);
