/* What the cells of a native map take from their neighbours. They take it from the glyphs that
 * are drawn there, so that a line of [places] changes no cell but its own. */
#pragma once

#include "level/format/native/glyph_map.h"

struct surroundings {
    const struct glyph *ground; /* the floor cell to fit in with, or NULL */
    const struct glyph *wall;   /* an ordinary wall beside it, or NULL */
    enum axis axis;             /* the way through, were it a door */
};

/* For each cell, row by row, the character of the floor cell that it fits in with, or 0. The
 * caller frees it. NULL when out of memory. */
uint8_t *surroundings_find_grounds(const struct glyph_map *map);

struct surroundings surroundings_at(const struct glyph_map *map, const uint8_t *grounds, int x,
                                    int y);
