/* Whether a level can be finished. */
#pragma once

#include "level/level.h"

/* Adds an error for each exit and key that a player who starts with nothing cannot reach; false if
 * there was one. Adds a note for a missing exit, a boss that cannot be fought, and each place that
 * can be entered but not left. The level parsed without errors. */
bool check_level(const struct level *level, struct report *report);
