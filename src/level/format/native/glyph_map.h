/* The glyph of each cell of a native map: as it is drawn, and as [places] leave it. */
#pragma once

#include "level/format/native/legend.h"

enum {
    FIRST_PLACED_GLYPH = UINT8_MAX + 1
};

struct glyph_map {
    const struct legend *legend;
    const struct map_lines *rows;
    /* Both are NULL without [places]; free() them. */
    struct glyph *placed_glyphs;
    uint16_t *placed_ids; /* row by row: 0, or FIRST_PLACED_GLYPH plus an index into those */
    int placed_glyph_count;
};

/* Any coordinates will do for each of these; past the rows there are spaces. */
static inline unsigned char glyph_map_character(const struct glyph_map *map, int x, int y) {
    bool is_inside = y >= 0 && y < map->rows->count && x >= 0 && x < map->rows->lines[y].length;
    return is_inside ? map->rows->lines[y].text[x] : ' ';
}

static inline const struct glyph *glyph_map_drawn(const struct glyph_map *map, int x, int y) {
    return &map->legend->glyphs[glyph_map_character(map, x, y)];
}

/* Equal for cells with the same glyph, and below glyph_map_id_count(). */
static inline int glyph_map_id(const struct glyph_map *map, int x, int y) {
    bool may_be_placed =
        map->placed_ids != NULL && x >= 0 && y >= 0 && x < map->rows->width && y < map->rows->count;
    int id = may_be_placed ? map->placed_ids[y * map->rows->width + x] : 0;
    return id != 0 ? id : glyph_map_character(map, x, y);
}

static inline int glyph_map_id_count(const struct glyph_map *map) {
    return FIRST_PLACED_GLYPH + map->placed_glyph_count;
}

static inline const struct glyph *glyph_map_at(const struct glyph_map *map, int x, int y) {
    int id = glyph_map_id(map, x, y);
    return id < FIRST_PLACED_GLYPH ? &map->legend->glyphs[id]
                                   : &map->placed_glyphs[id - FIRST_PLACED_GLYPH];
}
