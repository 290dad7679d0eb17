/* What makes the shell of one room differ from the next with the same piece: the shape of its
 * ceiling, a border, bays in its walls, and pictures. */
#pragma once

#include "generate/floor_plan.h"

void trim_add(struct floor_plan *plan, int room);
