/* Bakes a light map again where doors, walls and floors have moved. */
#pragma once

#include "world/light/lightmap.h"

/* Compares the map with the world near the eye. In play the baking is spread over several frames,
 * so that none of them is slow; after a jump in `ticks` it is all done at once. */
void lightmap_follow_changes(struct lightmap *map, const struct world *world, int eye_x, int eye_y,
                             uint32_t ticks);

/* Bakes all the cells and lights that are marked as stale. */
void lightmap_bake_stale(struct lightmap *map, const struct world *world);
