/* Reads the light map for a floor or ceiling: every few rows, at the two ends of what the patch
 * covers of that row. So each reading is of a point that is really seen, and none lies behind a
 * wall or under a ledge. */
#pragma once

#include "render/patch.h"

enum {
    MAX_FLAT_KNOTS = TILE_HEIGHT + 1
};

/* A bundle's first pixel in one row. Bundles are drawn from right to left, and where the next shows
 * the same surface, this serves for its last pixel too. */
struct edge_reading {
    struct light light;
    uint32_t place; /* the row and the column */
    fixed z;
    texture_id texture;
};

struct flat_light {
    const struct frame *frame;
    struct edge_reading edges[TILE_HEIGHT]; /* by row of the tile */
    struct light_knot knots[MAX_FLAT_KNOTS];
};

/* For each panel, so that it makes no difference which thread drew the last. */
void flat_light_begin(struct flat_light *light, const struct frame *frame);

/* For `rows` of the patch, which lie within a tile. Good until the next call. */
const struct light_knot *flat_light_find_knots(struct flat_light *light, const struct patch *patch,
                                               const struct flat *flat, struct rows rows);
