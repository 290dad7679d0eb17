#include "world/light/rebake.h"

#include "world/light/bake.h"
#include "world/light/moved_sectors.h"
#include "world/light/sun.h"

#include <stdlib.h>

enum {
    CHANGE_REACH = 40, /* in cells from the eye; further off, a door that moves waits */
    MOTION_STEPS = 6,  /* at which a door or wall is baked on its way */
    /* What one frame of play may bake: cells' daylight, and cells in the range of lights. */
    DAYLIT_CELLS_PER_FRAME = 24,
    LIT_CELLS_PER_FRAME = 160,
    FRAME_GAP_TICKS = 8, /* frames that are further apart are no longer play */
};

static const struct cell_range no_cells = {MAX_MAP_SIDE, MAX_MAP_SIDE, -1, -1};

static uint8_t motion_of(const struct world *world, cell_code cell) {
    int number = cell_mover_number(cell);
    if (number == 0) {
        return 0;
    }
    return (uint8_t)(1 + fixed_floor(world->movers[number - 1].travelled * MOTION_STEPS));
}

static void mark_stale(struct lightmap *map, int x, int y) {
    if (lightmap_contains(map, x, y)) {
        struct cell_range *range = &map->stale_range;
        map->cells[lightmap_index(map, x, y)].is_stale = true;
        *range = (struct cell_range){int_min(range->left, x), int_min(range->top, y),
                                     int_max(range->right, x), int_max(range->bottom, y)};
    }
}

/* Its neighbours, whatever lies in its shadow, and the lights that shine on it or through it. */
static void mark_round_change(struct lightmap *map, const struct world *world, int x, int y,
                              fixed top) {
    for (int i = 0; i < 9; i++) {
        mark_stale(map, x + i % 3 - 1, y + i / 3 - 1);
    }
    for (int north = 0; north <= SHADOW_CELLS_NORTH && map->level->sun_rgb != 0; north++) {
        for (int east = 0; east <= SHADOW_CELLS_EAST; east++) {
            fixed floor_z = world_kind_at(world, x + east, y - north)->floor_z;
            if (sun_can_shade(top, floor_z, int_max(east, north))) {
                mark_stale(map, x + east, y - north);
            }
        }
    }
    for (int i = 0; i < map->level->light_count; i++) {
        const struct placed_light *light = &map->level->lights[i];
        int reach = fixed_floor(light->glow.radius) + 2;
        map->lights[i].is_stale |= abs(light->x - x) <= reach && abs(light->y - y) <= reach;
    }
}

/* A light within reach may be baked with a door beyond it open, which then shuts unnoticed. */
static void forget_far_movers(struct lightmap *map, const struct world *world,
                              struct cell_range near) {
    for (const struct mover *mover = world->movers; mover < world->movers + world->mover_count;
         mover++) {
        if (mover->x < near.left || mover->x > near.right || mover->y < near.top ||
            mover->y > near.bottom) {
            map->cells[lightmap_index(map, mover->x, mover->y)].motion = UINT8_MAX;
        }
    }
}

static void note_change(struct lightmap *map, const struct world *world, int x, int y) {
    cell_code cell = *grid_cell(&world->grid, x, y);
    struct baked_cell *baked = &map->cells[lightmap_index(map, x, y)];
    const struct cell_kind *kind = world_kind(world, cell);
    bool is_door = baked->kind == cell_kind_id(cell) && kind->shape == CELL_DOOR;
    mark_round_change(map, world, x, y, is_door ? kind->top_z : SKY_Z);
    lightmap_fit_cell(map, world, x, y);
    baked->kind = cell_kind_id(cell);
    baked->motion = motion_of(world, cell);
}

/* True if there were any. */
static bool note_changes(struct lightmap *map, const struct world *world, struct cell_range range) {
    bool has_changed = false;
    for (int y = range.top; y <= range.bottom; y++) {
        const cell_code *cell = grid_cell(&world->grid, range.left, y);
        const struct baked_cell *baked = &map->cells[lightmap_index(map, range.left, y)];
        for (int x = range.left; x <= range.right; x++, cell++, baked++) {
            if (baked->kind != cell_kind_id(*cell) || baked->motion != motion_of(world, *cell)) {
                note_change(map, world, x, y);
                has_changed = true;
            }
        }
    }
    return has_changed;
}

/* Returns what is left of the budget. */
static int bake_stale_cells(struct lightmap *map, const struct world *world,
                            struct cell_range range, int budget) {
    const struct cell_range stale = map->stale_range;
    for (int y = int_max(range.top, stale.top); y <= int_min(range.bottom, stale.bottom); y++) {
        for (int x = int_max(range.left, stale.left);
             x <= int_min(range.right, stale.right) && budget > 0; x++) {
            struct baked_cell *cell = &map->cells[lightmap_index(map, x, y)];
            if (cell->is_stale) {
                lightmap_fit_cell(map, world, x, y);
                bake_daylight(map, world, x, y);
                cell->is_stale = false;
                budget--;
            }
        }
    }
    return budget;
}

static void bake_nearest_stale_cells(struct lightmap *map, const struct world *world, int eye_x,
                                     int eye_y) {
    int budget = DAYLIT_CELLS_PER_FRAME;
    for (int reach = 2; reach <= MAX_MAP_SIDE && budget > 0; reach *= 2) {
        budget =
            bake_stale_cells(map, world, lightmap_range_round(map, eye_x, eye_y, reach), budget);
    }
    if (budget > 0) {
        map->stale_range = no_cells;
    }
}

/* They take turns, so that none waits for ever while a floor moves. */
static void bake_stale_lights(struct lightmap *map, const struct world *world, int budget) {
    for (int left = map->level->light_count; left > 0 && budget > 0; left--) {
        int i = map->latest_light = (map->latest_light + 1) % map->level->light_count;
        struct light_weights *light = &map->lights[i];
        if (light->is_stale) {
            uint32_t rgb = light->rgb;
            bake_colour(map, light, 0);
            bake_weights(map, world, light, light_source_of(world, &map->level->lights[i]));
            bake_colour(map, light, rgb);
            light->is_stale = false;
            int side = 2 * fixed_floor(light->source.radius) + 1;
            budget -= side * side;
        }
    }
}

void lightmap_bake_stale(struct lightmap *map, const struct world *world) {
    bake_stale_cells(map, world, map->stale_range, INT32_MAX);
    map->stale_range = no_cells;
    bake_stale_lights(map, world, INT32_MAX);
}

void lightmap_follow_changes(struct lightmap *map, const struct world *world, int eye_x, int eye_y,
                             uint32_t ticks) {
    struct cell_range near = lightmap_range_round(map, eye_x, eye_y, CHANGE_REACH);
    lightmap_follow_sectors(map, world);
    forget_far_movers(map, world, near);
    bool has_changed = note_changes(map, world, near);
    /* In play nothing changes without a tick, though a fast display has frames without one. */
    bool is_play = ticks - map->ticks <= FRAME_GAP_TICKS && (ticks != map->ticks || !has_changed);
    map->ticks = ticks;
    if (is_play) {
        bake_nearest_stale_cells(map, world, eye_x, eye_y);
        bake_stale_lights(map, world, LIT_CELLS_PER_FRAME);
    } else {
        lightmap_bake_stale(map, world);
    }
}
