#include "world/light/ambient.h"
#include "world/light/bake.h"
#include "world/light/shadow.h"
#include "world/light/sun.h"

struct surveyed_cell {
    const struct world *world;
    struct ambient_cell ambient;
    struct skyline skyline;
};

static int count_sun_rays(const void *context, const struct spot *spot) {
    const struct surveyed_cell *cell = context;
    return sun_count_rays(cell->world, &cell->skyline, spot);
}

static uint32_t find_daylight(const struct lightmap *map, const struct surveyed_cell *cell,
                              const struct spot *spot, int sun_rays) {
    struct ambient ambient = ambient_at(&cell->ambient, spot);
    struct colour sun = sun_on_side(map->level, spot->side, ambient.sunlight, sun_rays);
    /* Samples that are further apart would spread a corner's darkness over the room. */
    fixed darkness =
        (FIXED_ONE - ambient_openness(&cell->ambient, spot)) * map->log2_columns / MAX_LOG2_COLUMNS;
    uint32_t rgb = 0;
    for (int i = 0; i < COLOUR_COUNT; i++) {
        int level = ambient_on_side(ambient.colour.channels[i], spot->side);
        rgb |= (uint32_t)(level - (level * darkness >> FIXED_BITS) + sun.channels[i]) << 8 * i;
    }
    return rgb;
}

static void bake_side(struct lightmap *map, const struct surveyed_cell *cell,
                      const struct sample_grid *grid, const struct sample_plan *plan) {
    struct shadow shadow;
    shadow_begin(&shadow, plan, count_sun_rays, cell);
    uint32_t *daylight = map->daylight + grid->first;
    for (int row = 0, previous_rays = -1; row < plan->rows; row++) {
        for (int column = 0; column < plan->columns; column++, daylight++) {
            struct spot spot = sample_plan_spot(plan, column, row);
            int rays = cell->skyline.has_sky ? shadow_at(&shadow, column, row) : 0;
            *daylight = cell->ambient.is_even && rays == previous_rays
                            ? daylight[-1]
                            : find_daylight(map, cell, &spot, rays);
            previous_rays = rays;
        }
    }
    bake_refresh(map, grid);
}

void bake_daylight(struct lightmap *map, const struct world *world, int x, int y) {
    if (world_kind_at(world, x, y)->shape == CELL_WALL) {
        return;
    }
    struct surveyed_cell cell = {world, .skyline = sun_survey(world, x, y)};
    ambient_cell_survey(&cell.ambient, world, x, y);
    for (int side = 0; side < SIDE_COUNT; side++) {
        const struct sample_grid *grid = &lightmap_sides(map, x, y)[side];
        if (grid->rows > 0) {
            struct sample_plan plan = sample_plan_make(grid, x, y, side);
            bake_side(map, &cell, grid, &plan);
        }
    }
}
