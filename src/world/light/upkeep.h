/* Making a level's light map, and keeping it in step with a world. */
#pragma once

#include "world/light/reuse.h"

struct light_request {
    const struct world *world; /* any world of the map's level */
    fixed x, y;                /* of the eye; only what is near it is kept up to date */
    uint32_t ticks;
    const struct moving_light *moving;
    int moving_count;
    int brightness; /* percent */
    bool is_steady; /* no light flickers or pulses */
    bool is_simple; /* only the means are wanted, and only switching changes them */
};

/* Bakes the level as it starts. NULL when out of memory. The level outlives the map. */
struct lightmap *lightmap_create(const struct level *level, struct error *error);
/* The same for a level that has been edited, baking only near what differs. A failure leaves the
 * earlier map as it was. */
struct lightmap *lightmap_create_after(const struct level *level, struct earlier_light earlier,
                                       struct error *error);
void lightmap_destroy(struct lightmap *map); /* accepts NULL */

/* Allocates nothing, and bakes again only round what has changed. */
void lightmap_update(struct lightmap *map, const struct light_request *request);
