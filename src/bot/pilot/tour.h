/* Where the autopilot wanders when it has nothing better to do. */
#pragma once

#include "bot/pilot/router.h"

enum {
    TOUR_SEARCH_CELLS = 70
};

struct tour {
    const struct game *game;
    uint32_t *visits; /* for each district, the game's clock */
};

/* False when out of memory. */
bool tour_create(struct tour *tour, const struct game *game);
void tour_destroy(struct tour *tour);

/* False if there is nowhere to go. */
bool tour_find_route(struct tour *tour, struct router *router, struct route *route);
