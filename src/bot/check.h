/* Whether a level can be finished. */
#pragma once

#include "level/level.h"

/* Adds an error for each exit and key that a player who starts with nothing cannot reach; false if
 * there was one. Adds a note for a missing exit, a boss that cannot be fought, each place that
 * can be entered but not left, a key that can be skipped, a pick-up under a push wall and a run
 * that is too long. The level parsed without errors. */
bool check_level(const struct level *level, struct report *report);
