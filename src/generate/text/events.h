/* The [events] of a floor: those of its pieces, and those of its keys, gate and shortcuts. */
#pragma once

#include "generate/floor_plan.h"

/* `rise` is added to every height. */
void events_write(struct floor_plan *plan, fixed rise, FILE *stream);
