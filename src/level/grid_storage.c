#include "level/grid_storage.h"

#include <stdlib.h>
#include <string.h>

static size_t grid_bytes(const struct grid *grid) {
    return (size_t)grid->stride * (grid->height + 2 * GRID_MARGIN) * sizeof *grid->cells;
}

static cell_code *grid_storage(const struct grid *grid) {
    return grid_cell(grid, -GRID_MARGIN, -GRID_MARGIN);
}

static bool grid_allocate(struct grid *grid, int width, int height) {
    *grid = (struct grid){.width = width, .height = height, .stride = width + 2 * GRID_MARGIN};
    cell_code *storage = calloc(1, grid_bytes(grid));
    if (storage == NULL) {
        return false;
    }
    grid->cells = storage + GRID_MARGIN * grid->stride + GRID_MARGIN;
    return true;
}

bool grid_create(struct grid *grid, int width, int height, cell_code fill) {
    _Static_assert(GRID_EDGE == 0 && GRID_MARGIN == 2, "calloc makes the outer of two rings");
    if (!grid_allocate(grid, width, height)) {
        return false;
    }
    for (int y = -1; y <= height; y++) {
        for (int x = -1; x <= width; x++) {
            *grid_cell(grid, x, y) = fill;
        }
    }
    return true;
}

bool grid_copy(struct grid *copy, const struct grid *original) {
    if (!grid_allocate(copy, original->width, original->height)) {
        return false;
    }
    memcpy(grid_storage(copy), grid_storage(original), grid_bytes(original));
    return true;
}

void grid_destroy(struct grid *grid) {
    if (grid->cells != NULL) {
        free(grid_storage(grid));
    }
    *grid = (struct grid){0};
}
