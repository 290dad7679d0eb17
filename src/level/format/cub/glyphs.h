/* What each cell of a cub3D map is. Every author adds glyphs of their own, so those are judged by
 * where they stand. */
#pragma once

#include "level/format/builder.h"

enum cub_shape {
    CUB_OUTSIDE,
    CUB_FLOOR,
    CUB_WALL,
    CUB_DOOR,
};

/* The arrays are row by row, with a border of spaces one cell wide. */
struct cub_glyphs {
    int width, height; /* without the border */
    uint8_t *glyphs;
    uint8_t *regions;
    int *queue;
    enum cub_shape shapes[UINT8_MAX + 1]; /* by glyph */
    bool has_own_glyphs;                  /* ones that are no part of the usual format */
};

/* False if the map cannot be read, with the cause in `report`. Destroy it whatever the result. */
bool cub_glyphs_read(struct cub_glyphs *map, const struct map_lines *rows, struct report *report);
void cub_glyphs_destroy(struct cub_glyphs *map);

uint8_t cub_glyph_at(const struct cub_glyphs *map, int x, int y);
enum cub_shape cub_shape_at(const struct cub_glyphs *map, int x, int y);
/* The way in which one would pass through a door there. */
enum axis cub_door_axis(const struct cub_glyphs *map, int x, int y);
