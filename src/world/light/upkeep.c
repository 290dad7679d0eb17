#include "world/light/upkeep.h"

#include "world/light/bake.h"
#include "world/light/rebake.h"

#include <stdlib.h>
#include <string.h>

enum {
    FLICKER_REACH = 32 /* in cells from the eye; further off, a lamp burns steadily */
};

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
        lightmap_follow_changes(map, request->world, fixed_floor(request->x),
                                fixed_floor(request->y), request->ticks);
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

static void bake_all(struct lightmap *map, const struct world *world,
                     struct earlier_light earlier) {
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
    if (earlier.map != NULL) {
        lightmap_reuse(map, world, earlier);
    }
    map->stale_range = all;
    lightmap_bake_stale(map, world);
    follow_lights(map, &(struct light_request){world, .is_steady = true});
    bake_means(map, world);
}

struct lightmap *lightmap_create(const struct level *level, struct error *error) {
    return lightmap_create_after(level, (struct earlier_light){0}, error);
}

struct lightmap *lightmap_create_after(const struct level *level, struct earlier_light earlier,
                                       struct error *error) {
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
        bake_all(map, &world, earlier);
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
