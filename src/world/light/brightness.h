/* Questions about the light at one place, answered from the world alone by the rules that the
 * light map is baked by. So the game needs no light map. */
#pragma once

#include "world/world.h"

/* How bright the floor at a point looks, where LIGHT_FULL is as its texture was painted. Moving
 * lights and flickering do not count. The cost is in proportion to the level's lights. */
int brightness_at(const struct world *world, fixed x, fixed y);

/* From 0 under a roof to FIXED_ONE in the open, changing smoothly from place to place. */
fixed outdoor_share_at(const struct world *world, fixed x, fixed y);
