/* Where a player who starts with nothing can get to, and where they could no longer finish from.
 * It takes time in proportion to the map, for each round of events that opens more of it. */
#pragma once

#include "bot/reach_map.h"

/* The level parsed without errors. False when out of memory. Destroy it whatever the result. */
bool reach_search(struct reach *reach, const struct level *level, struct reach_options options);
void reach_destroy(struct reach *reach);
