/* Keeps a light map in step with a world, by comparing the two near the eye. */
#include "world/light/upkeep.h"

#include "world/light/bake.h"
#include "world/light/moved_sectors.h"
#include "world/light/sun.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* In cells from the eye. Further off, a door that moves waits, and a lamp burns steadily. */
    CHANGE_REACH = 40,
    FLICKER_REACH = 32,
    MOTION_STEPS = 6, /* at which a door or wall is baked on its way */
    /* While a floor moves, the lights round it take turns, unless the frames are far apart. */
    LIGHTS_PER_FRAME = 4,
    FRAME_GAP_TICKS = 8,
};

static uint8_t motion_of(const struct world *world, cell_code cell) {
    int number = cell_mover_number(cell);
    if (number == 0) {
        return 0;
    }
    return (uint8_t)(1 + fixed_floor(world->movers[number - 1].travelled * MOTION_STEPS));
}

static void mark_stale(struct lightmap *map, int x, int y) {
    if (lightmap_contains(map, x, y)) {
        map->cells[lightmap_index(map, x, y)].is_stale = true;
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

static bool note_change(struct lightmap *map, const struct world *world, int x, int y) {
    cell_code cell = *grid_cell(&world->grid, x, y);
    struct baked_cell *baked = &map->cells[lightmap_index(map, x, y)];
    uint8_t motion = motion_of(world, cell);
    if (baked->kind == cell_kind_id(cell) && baked->motion == motion) {
        return false;
    }
    const struct cell_kind *kind = world_kind(world, cell);
    bool is_door = baked->kind == cell_kind_id(cell) && kind->shape == CELL_DOOR;
    mark_round_change(map, world, x, y, is_door ? kind->top_z : SKY_Z);
    baked->kind = cell_kind_id(cell);
    baked->motion = motion;
    return true;
}

static void bake_stale_cells(struct lightmap *map, const struct world *world,
                             struct cell_range range) {
    for (int y = range.top; y <= range.bottom; y++) {
        for (int x = range.left; x <= range.right; x++) {
            struct baked_cell *cell = &map->cells[lightmap_index(map, x, y)];
            if (cell->is_stale) {
                lightmap_fit_cell(map, world, x, y);
                bake_daylight(map, world, x, y);
                cell->is_stale = false;
            }
        }
    }
}

static void bake_stale_lights(struct lightmap *map, const struct world *world, int most) {
    for (int left = map->level->light_count; left > 0 && most > 0; left--) {
        int i = map->latest_light = (map->latest_light + 1) % map->level->light_count;
        struct light_weights *light = &map->lights[i];
        if (light->is_stale) {
            uint32_t rgb = light->rgb;
            bake_colour(map, light, 0);
            bake_weights(map, world, light, light_source_of(world, &map->level->lights[i]));
            bake_colour(map, light, rgb);
            light->is_stale = false;
            most--;
        }
    }
}

static void follow_world(struct lightmap *map, const struct light_request *request) {
    int eye_x = fixed_floor(request->x), eye_y = fixed_floor(request->y);
    struct cell_range near = lightmap_range_round(map, eye_x, eye_y, CHANGE_REACH);
    bool takes_turns = lightmap_follow_sectors(map, request->world) &&
                       request->ticks - map->ticks <= FRAME_GAP_TICKS;
    map->ticks = request->ticks;
    forget_far_movers(map, request->world, near);
    bool has_changed = false;
    for (int y = near.top; y <= near.bottom; y++) {
        for (int x = near.left; x <= near.right; x++) {
            has_changed |= note_change(map, request->world, x, y);
        }
    }
    if (has_changed) {
        bake_stale_cells(
            map, request->world,
            lightmap_range_round(map, eye_x, eye_y, CHANGE_REACH + SHADOW_CELLS_NORTH));
    }
    if (has_changed || map->has_stale_lights) {
        bake_stale_lights(map, request->world, takes_turns ? LIGHTS_PER_FRAME : INT32_MAX);
        map->has_stale_lights = takes_turns;
    }
}

static uint32_t dim(uint32_t rgb, int strength) {
    return ((rgb & 0xff00ff) * strength / STRENGTH_FULL & 0xff00ff) |
           ((rgb & 0x00ff00) * strength / STRENGTH_FULL & 0x00ff00);
}

/* The texels of a lamp ceiling or a screen glow as strongly as its light shines. */
static void set_strength(struct lightmap *map, int index, int strength) {
    const struct placed_light *light = &map->level->lights[index];
    int side = light->mount == MOUNT_FLOOR     ? SIDE_FLOOR
               : light->mount == MOUNT_CEILING ? SIDE_CEILING
                                               : (int)light->direction;
    map->lights[index].strength = strength;
    bake_colour(map, &map->lights[index], dim(light->glow.rgb, strength));
    struct sample_grid *grid = &lightmap_sides(map, light->x, light->y)[side];
    if (side >= SIDE_FLOOR || light->mount == MOUNT_FACE) {
        grid->glow = (uint8_t)(strength * SAMPLE_ONE / STRENGTH_FULL);
        bake_refresh(map, grid);
    }
}

static void follow_lights(struct lightmap *map, const struct light_request *request) {
    int eye_x = fixed_floor(request->x), eye_y = fixed_floor(request->y);
    bool may_vary = !request->is_steady && !request->is_simple;
    for (int i = 0; i < map->level->light_count; i++) {
        const struct placed_light *light = &map->level->lights[i];
        bool varies = may_vary && (light->glow.flickers || light->glow.pulses) &&
                      int_max(abs(light->x - eye_x), abs(light->y - eye_y)) <= FLICKER_REACH;
        int strength = (varies ? light_strength_at(light, request->ticks) : STRENGTH_FULL) *
                       world_light_percent(request->world, i) / 100;
        if (strength != map->lights[i].strength) {
            set_strength(map, i, strength);
            map->are_means_stale = true;
        }
    }
}

static void remove_moving_lights(struct lightmap *map) {
    for (int i = 0; i < MAX_MOVING_LIGHTS; i++) {
        bake_colour(map, &map->lights[map->level->light_count + i], 0);
    }
    lightmap_take_back_grids(map);
}

static void add_moving_lights(struct lightmap *map, const struct light_request *request) {
    for (int i = 0; i < request->moving_count; i++) {
        const struct moving_light *moving = &request->moving[i];
        struct light_weights *light = &map->lights[map->level->light_count + i];
        fixed radius = int_min(moving->radius, MAX_MOVING_LIGHT_RADIUS);
        struct light_source source = light_source_make(moving->at, radius, moving->rgb);
        lightmap_lend_grids(map, lightmap_range_of(map, fixed_floor(source.at.x),
                                                   fixed_floor(source.at.y), source.radius));
        bake_weights(map, request->world, light, source);
        bake_colour(map, light, moving->rgb);
    }
}

static void follow_brightness(struct lightmap *map, const struct light_request *request) {
    if (request->brightness == map->brightness) {
        return;
    }
    bake_tones(map, request->brightness);
    for (uint32_t i = 0; i < map->grid_count; i++) {
        for (int side = 0; side < SIDE_COUNT; side++) {
            bake_refresh(map, &map->grids[i][side]);
        }
    }
    bake_means(map, request->world);
}

void lightmap_update(struct lightmap *map, const struct light_request *request) {
    remove_moving_lights(map);
    follow_brightness(map, request);
    if (!request->is_simple) {
        follow_world(map, request);
    }
    follow_lights(map, request);
    if (!request->is_simple) {
        add_moving_lights(map, request);
    } else if (map->are_means_stale) {
        bake_means(map, request->world);
    }
}

static bool allocate(struct lightmap *map, const struct world *world) {
    const struct level *level = map->level;
    size_t cell_count = (size_t)map->stride * map->rows;
    map->grid_numbers = calloc(cell_count, sizeof *map->grid_numbers);
    map->cells = calloc(cell_count, sizeof *map->cells);
    map->lights = calloc(level->light_count + MAX_MOVING_LIGHTS, sizeof *map->lights);
    map->kinds = calloc(level->kind_count, sizeof *map->kinds);
    map->means = calloc(level->kind_count, sizeof *map->means);
    map->groups = calloc(level->kind_count, sizeof *map->groups);
    map->totals = calloc(level->kind_count, sizeof *map->totals);
    return map->grid_numbers != NULL && map->cells != NULL && map->lights != NULL &&
           map->kinds != NULL && map->means != NULL && map->groups != NULL && map->totals != NULL &&
           lightmap_lay_out(map, world);
}

static void bake_all(struct lightmap *map, const struct world *world) {
    const struct level *level = map->level;
    memcpy(map->kinds, level->kinds, level->kind_count * sizeof *map->kinds);
    for (int step = 0; step < FALLOFF_STEPS; step++) {
        map->falloffs[step] = falloff_at(step);
    }
    bake_tones(map, 100);
    bake_groups(map);
    bool is_shared_met[MAX_CELL_KINDS] = {false};
    struct cell_range all = lightmap_range_round(map, 0, 0, MAX_MAP_SIDE);
    for (int y = all.top; y <= all.bottom; y++) {
        for (int x = all.left; x <= all.right; x++) {
            int index = lightmap_index(map, x, y);
            kind_id kind = cell_kind_id(world_cell(world, x, y));
            bool is_shared = lightmap_is_shared(map, index);
            map->cells[index] =
                (struct baked_cell){kind, .is_stale = !is_shared || !is_shared_met[kind]};
            is_shared_met[kind] |= is_shared;
        }
    }
    for (int i = 0; i < level->light_count; i++) {
        map->lights[i].is_stale = true;
    }
    bake_stale_cells(map, world, all);
    bake_stale_lights(map, world, INT32_MAX);
    follow_lights(map, &(struct light_request){world, .is_steady = true});
    bake_means(map, world);
}

struct lightmap *lightmap_create(const struct level *level, struct error *error) {
    struct world world;
    if (!world_create(&world, level, error)) {
        return NULL;
    }
    struct lightmap *map = calloc(1, sizeof *map);
    if (map != NULL) {
        map->level = level;
        map->rows = level->grid.height + 2;
        map->stride = level->grid.width + 2;
    }
    if (map != NULL && allocate(map, &world)) {
        bake_all(map, &world);
    } else {
        error_set(error, "out of memory for the level's light");
        lightmap_destroy(map);
        map = NULL;
    }
    world_destroy(&world);
    return map;
}

void lightmap_destroy(struct lightmap *map) {
    if (map == NULL) {
        return;
    }
    free(map->grid_numbers);
    free(map->grids);
    free(map->samples);
    free(map->means);
    free(map->daylight);
    free(map->sums);
    free(map->lights);
    free(map->weights);
    free(map->cells);
    free(map->kinds);
    free(map->groups);
    free(map->totals);
    free(map);
}
