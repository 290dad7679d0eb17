/* What the player picks up: keys, weapons by depth, and supplies in step with the fights. */
#pragma once

#include "generate/floor_plan.h"

/* `points` has the size of each room's fights. False if a weapon found no place. */
bool supplies_place(struct floor_plan *plan, const int points[MAX_ROOMS]);
