/* What the cells of a native map take from their neighbours. */
#pragma once

#include "level/format/legend.h"

struct glyph_map {
    const struct legend *legend;
    const struct map_lines *rows;
};

struct surroundings {
    const struct glyph *ground; /* the floor cell to fit in with, or NULL */
    const struct glyph *wall;   /* an ordinary wall beside it, or NULL */
    enum axis axis;             /* the way through, were it a door */
};

/* Any coordinates will do; past the rows there are spaces. */
static inline unsigned char glyph_map_character(const struct glyph_map *map, int x, int y) {
    bool is_inside = y >= 0 && y < map->rows->count && x >= 0 && x < map->rows->lines[y].length;
    return is_inside ? map->rows->lines[y].text[x] : ' ';
}

static inline const struct glyph *glyph_map_at(const struct glyph_map *map, int x, int y) {
    return &map->legend->glyphs[glyph_map_character(map, x, y)];
}

/* Whether it is a door, thing or the like that says nothing of its own floor and ceiling. */
bool glyph_fits_in(const struct glyph *glyph);

/* For each cell, row by row, the character of the floor cell that it fits in with, or 0. The
 * caller frees it. NULL when out of memory. */
uint8_t *surroundings_find_grounds(const struct glyph_map *map);

struct surroundings surroundings_at(const struct glyph_map *map, const uint8_t *grounds, int x,
                                    int y);
