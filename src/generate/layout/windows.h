/* Openings that can be seen through, but not passed. */
#pragma once

#include "generate/floor_plan.h"

/* Between rooms that touch, so that the player sees places before reaching them. */
/* False if none of them looks past a lock or a set piece, at a place that is reached later. */
bool windows_cut_inner(struct floor_plan *plan);

/* Onto the ground outside the map. No room may be added after these. */
void windows_cut_outer(struct floor_plan *plan);
