/* Plain grids whose cells are whole numbers: a table, as Tiled or a spreadsheet exports it, or an
 * array in C or a language like it. */
#pragma once

#include "level/format/builder.h"

enum {
    PLAIN_WALL_COLOURS = 9
};

struct number_grid {
    int width, height;
    int row_lines[MAX_MAP_SIDE];
    uint8_t digits[MAX_MAP_SIDE][MAX_MAP_SIDE]; /* by row: 0 for empty, or a wall's colour */
};

bool numbers_are_table(struct span file);
bool numbers_are_array(struct span file);

/* For a file that is one of the two. `grid` starts zeroed. Stops at the first error. */
bool numbers_read(struct number_grid *grid, struct span file, struct report *report);
