/* Reads the light map for a floor or ceiling: every few rows, at the two ends of what the patch
 * covers of that row. So each reading is of a point that is really seen, and none lies behind a
 * wall or under a ledge. */
#pragma once

#include "render/patch.h"

enum {
    MAX_FLAT_KNOTS = TILE_HEIGHT + 1
};

/* For `rows` of the patch, which lie within a tile. */
void flat_light_find_knots(struct light_knot knots[MAX_FLAT_KNOTS], const struct frame *frame,
                           const struct patch *patch, const struct flat *flat, struct rows rows);
