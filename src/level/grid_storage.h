/* The memory behind a grid, margin included. */
#pragma once

#include "base/grid.h"

#include <stdbool.h>

/* Every cell is `fill`, but for the outermost ring of GRID_EDGE. False when out of memory. */
bool grid_create(struct grid *grid, int width, int height, cell_code fill);
bool grid_copy(struct grid *copy, const struct grid *original);
/* Accepts a zeroed grid. */
void grid_destroy(struct grid *grid);
