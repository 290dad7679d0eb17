/* Finds the cells that no light reaches and nothing shades, whatever happens in play. */
#pragma once

#include "world/light/lightmap.h"

enum {
    CELL_IS_PLAIN = 0,
    CELL_IS_LIT_UNEVENLY = 1,
    CELL_MAY_CHANGE = 2, /* its height, or between wall and floor */
};

/* Those bits for each cell of the map, for the caller to free. NULL when out of memory. */
uint8_t *plain_cells_find(const struct lightmap *map, const struct world *world);
