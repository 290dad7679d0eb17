/* Lays textures on floors and ceilings. A row's mapping holds across the whole frame, so each
 * thread works it out once and keeps it for its other bundles. */
#pragma once

#include "base/limits.h"
#include "render/patch.h"

enum {
    FLAT_CACHE_SURFACES = 48
};

/* Perspective by row, for a surface one tile above or below the eye. */
struct row_depths {
    int64_t depths[MAX_FRAME_HEIGHT]; /* with 24 fraction bits */
    fixed focal;
    int horizon, height;
};

struct flat_cache {
    struct flat_surface surfaces[FLAT_CACHE_SURFACES];
    struct rows known[FLAT_CACHE_SURFACES];
    int count, next_evicted;
    const struct frame *frame;
    const struct row_depths *row_depths;
    int32_t forward[2], right[2]; /* by axis, in 2.30 */
    /* The odd length keeps the surfaces' rows out of each other's cache sets. */
    struct flat_row rows[FLAT_CACHE_SURFACES][MAX_FRAME_HEIGHT + 6];
};

/* Costs nothing while the view keeps its size, zoom and pitch. */
void row_depths_update(struct row_depths *table, const struct frame *frame);

void flat_cache_begin(struct flat_cache *cache, const struct frame *frame,
                      const struct row_depths *row_depths);

/* Good for `rows` until the next call. */
struct flat flat_cache_map(struct flat_cache *cache, struct flat_surface surface, struct rows rows,
                           int column);
