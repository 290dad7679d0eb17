/* Buildings that are seen over the walls of outdoor rooms, and cannot be entered. */
#pragma once

#include "generate/floor_plan.h"

/* They take up empty cells, so this comes after everything else that needs those. */
void skyline_add(struct floor_plan *plan, int room);
