/* Shares a floor's robots out between its rooms, and between the waves that their pieces mark. */
#pragma once

#include "generate/floor_plan.h"

/* Gives the points that each room has on normal. */
void fights_place(struct floor_plan *plan, int points[MAX_ROOMS]);
