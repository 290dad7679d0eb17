/* What stands or hangs in a room: lamps, cover and scenery. */
#pragma once

#include "generate/floor_plan.h"

void decor_add(struct floor_plan *plan, int room);

/* Whether a thing can stand here without being in a doorway or taking over a lamp's light. */
bool decor_is_free(const struct tilemap *tilemap, int at);
