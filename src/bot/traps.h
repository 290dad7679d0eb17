/* Finds the places that a player can get into, and can no longer finish the level from. */
#pragma once

#include "bot/reach_map.h"

/* Adds a note for each, and wipes its cells from the search. False when out of memory. */
bool traps_note(const struct reach *reach, struct report *report);
