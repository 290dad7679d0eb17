/* Finds the keys that a player could do without, by jumping. */
#pragma once

#include "level/level.h"

/* Adds a note for each. False when out of memory. */
bool key_skips_note(const struct level *level, struct report *report);
