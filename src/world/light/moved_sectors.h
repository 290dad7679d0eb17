/* Keeps a light map in step with the floors and ceilings that move. */
#pragma once

#include "world/light/lightmap.h"

/* Makes the cells of those that have stopped, or gone a good way, count as changed. */
void lightmap_follow_sectors(struct lightmap *map, const struct world *world);
