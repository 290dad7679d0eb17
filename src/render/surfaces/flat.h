/* Lays textures on floors and ceilings. A row's mapping holds across the whole frame, so each
 * thread works it out once and keeps it for its other bundles. */
#pragma once

#include "base/limits.h"
#include "render/patch.h"

enum {
    FLAT_CACHE_SURFACES = 48
};

struct flat_cache {
    struct flat_surface surfaces[FLAT_CACHE_SURFACES];
    struct rows known[FLAT_CACHE_SURFACES];
    int count, next_evicted;
    const struct frame *frame;
    /* The odd length keeps the surfaces' rows out of each other's cache sets. */
    struct flat_row rows[FLAT_CACHE_SURFACES][MAX_FRAME_HEIGHT + 6];
};

void flat_cache_begin(struct flat_cache *cache, const struct frame *frame);

/* Good for `rows` until the next call. It has no knots yet. */
struct flat flat_cache_map(struct flat_cache *cache, struct flat_surface surface, struct rows rows,
                           int column);
