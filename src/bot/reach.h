/* Whether a level can be finished. */
#pragma once

#include "level/level.h"

/* Adds an error for each exit and key that a player who starts with nothing cannot get to by
 * walking, jumping, crouching, opening doors, pushing walls and breaching them; false if there
 * was one. The level parsed without errors. Takes time in proportion to the map. */
bool reach_check(const struct level *level, struct report *report);
