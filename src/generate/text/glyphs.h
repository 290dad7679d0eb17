/* A floor has more kinds of cell than a legend has glyphs. The commonest get one each; the rest
 * are drawn as the most similar of those, and put right in [places]. */
#pragma once

#include "generate/cells/tilemap.h"
#include "generate/graph.h"

enum {
    MAX_GLYPHS = 96
};

struct glyphs {
    char of[MAX_SPECS];          /* a spec's own glyph, or 0 */
    spec_id drawn_as[MAX_SPECS]; /* for a cell's spec: itself, or one that it adds to */
    uint8_t room_of[MAX_SPECS];  /* the first that has it; MAX_ROOMS for a thing */
    spec_id listed[MAX_GLYPHS];  /* those with a glyph, in the order of the legend */
    int count;
};

/* False if there are too few even so. */
bool glyphs_assign(struct glyphs *glyphs, const struct tilemap *tilemap);

/* Of the first `count` listed, the one that needs the fewest attributes to become `id`; or
 * SPEC_NONE, since none can be taken away. */
spec_id glyphs_find_base(const struct glyphs *glyphs, int count, const struct spec_pool *pool,
                         spec_id id);
