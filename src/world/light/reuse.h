/* Saves baking a level again after an edit, by taking all that is still right from its old map. */
#pragma once

#include "world/light/lightmap.h"

/* The light map of an earlier version of a level, which is still there. */
struct earlier_light {
    struct lightmap *map; /* it is spoilt, and can then only be destroyed */
    int shift_x, shift_y; /* by which its cells have moved since */
};

/* `map` is laid out, with its cells and lights marked as stale. Those that are taken over no longer
 * are. Baking the rest gives the same bits as baking everything. */
void lightmap_reuse(struct lightmap *map, const struct world *world, struct earlier_light earlier);
