/* Which sides have samples, and where each sample lies. */
#pragma once

#include "world/light/lightmap.h"

/* Makes room for every side that the level can ever show, with samples as close as the memory
 * allows. `world` is as the level starts. False when out of memory. */
bool lightmap_lay_out(struct lightmap *map, const struct world *world);

/* Moves a cell's grids to the heights that it has now. */
void lightmap_fit_cell(struct lightmap *map, const struct world *world, int x, int y);

/* Gives the plain cells in a moving light's range grids of their own, until they are taken back,
 * which is once no such light counts in the sums. */
void lightmap_lend_grids(struct lightmap *map, struct cell_range range);
void lightmap_take_back_grids(struct lightmap *map);

static inline bool lightmap_is_shared(const struct lightmap *map, int index) {
    return map->grid_numbers[index] < (uint32_t)map->level->kind_count;
}

static inline int sample_grid_count(const struct sample_grid *grid) {
    return grid->rows * sample_grid_columns(grid);
}

/* A side's samples in the world. */
struct sample_plan {
    struct spot first;
    struct point3 column_step, row_step;
    int columns, rows;
};

struct sample_plan sample_plan_make(const struct sample_grid *grid, int x, int y, int side);

static inline struct spot sample_plan_spot(const struct sample_plan *plan, int column, int row) {
    struct spot spot = plan->first;
    spot.at.x += column * plan->column_step.x;
    spot.at.y += column * plan->column_step.y + row * plan->row_step.y;
    spot.at.z += row * plan->row_step.z;
    return spot;
}
