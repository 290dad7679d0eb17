#include "world/light/reuse.h"

#include "world/light/bake.h"
#include "world/light/sun.h"

#include <stdlib.h>
#include <string.h>

enum {
    HAS_NEW_SHAPE = 1 << 0, /* so the light that passes through it differs */
    HAS_NEW_GRIDS = 1 << 1,
    HAS_NEW_DAYLIGHT = 1 << 2,
};

struct comparison {
    struct lightmap *map, *old;
    const struct world *world;
    int dx, dy;
    uint8_t *marks; /* by cell */
};

static bool have_same_shape(const struct cell_kind *a, const struct cell_kind *b) {
    return a->shape == b->shape && a->floor_z == b->floor_z && a->top_z == b->top_z &&
           a->roof_z == b->roof_z && cell_kind_has_sky(a) == cell_kind_has_sky(b) &&
           a->axis == b->axis && cell_kind_can_open(a) == cell_kind_can_open(b);
}

static bool have_same_grids(const struct sample_grid *a, const struct sample_grid *b) {
    for (int side = 0; side < SIDE_COUNT; side++, a++, b++) {
        if (a->rows != b->rows ||
            (a->rows > 0 && (a->z != b->z || a->log2_columns != b->log2_columns ||
                             a->log2_spacing != b->log2_spacing))) {
            return false;
        }
    }
    return true;
}

static void compare_kinds(const struct comparison *both, int x, int y) {
    const struct level *old = both->old->level;
    const struct cell_kind *is = world_kind_at(both->world, x, y);
    const struct cell_kind *was = level_kind_at(old, int_clamp(x - both->dx, -1, old->grid.width),
                                                int_clamp(y - both->dy, -1, old->grid.height));
    struct cell_range around = {x - 1, y - 1, x + 1, y + 1};
    if (!have_same_shape(is, was)) {
        lightmap_mark(both->map, both->marks, around, HAS_NEW_SHAPE | HAS_NEW_DAYLIGHT);
        lightmap_mark(both->map, both->marks,
                      (struct cell_range){x, y - SHADOW_CELLS_NORTH, x + SHADOW_CELLS_EAST, y},
                      old->sun_rgb != 0 ? HAS_NEW_DAYLIGHT : 0);
    } else if (is->light != was->light) {
        lightmap_mark(both->map, both->marks, around, HAS_NEW_DAYLIGHT);
    }
}

/* The sun that comes in under a roof has the mean light of the whole level's outdoors. */
static bool may_have_sun_indoors(const struct world *world, int x, int y) {
    bool is_by_roof = false;
    for (int i = 0; i < 9; i++) {
        is_by_roof |= !cell_kind_has_sky(world_kind_at(world, x + i % 3 - 1, y + i / 3 - 1));
    }
    return is_by_roof && sun_survey(world, x, y).has_sky;
}

static void compare_cells(const struct comparison *both) {
    const struct level *level = both->map->level, *old = both->old->level;
    int right = int_max(level->grid.width, old->grid.width + both->dx);
    int bottom = int_max(level->grid.height, old->grid.height + both->dy);
    for (int y = int_min(both->dy, 0) - 1; y <= bottom; y++) {
        for (int x = int_min(both->dx, 0) - 1; x <= right; x++) {
            compare_kinds(both, x, y);
            if (!lightmap_contains(both->map, x, y)) {
                continue;
            }
            uint8_t *marks = &both->marks[lightmap_index(both->map, x, y)];
            lightmap_fit_cell(both->map, both->world, x, y);
            if (!lightmap_contains(both->old, x - both->dx, y - both->dy) ||
                !have_same_grids(lightmap_sides(both->map, x, y),
                                 lightmap_sides(both->old, x - both->dx, y - both->dy))) {
                *marks |= HAS_NEW_GRIDS;
            }
            if (level->outdoor_light != old->outdoor_light &&
                may_have_sun_indoors(both->world, x, y)) {
                *marks |= HAS_NEW_DAYLIGHT;
            }
        }
    }
}

static bool is_undisturbed(const struct comparison *both, const struct placed_light *light) {
    struct cell_range range = lightmap_range_of(both->map, light->x, light->y, light->glow.radius);
    struct cell_range old =
        lightmap_range_of(both->old, light->x - both->dx, light->y - both->dy, light->glow.radius);
    uint8_t marks = 0;
    for (int y = range.top; y <= range.bottom; y++) {
        for (int x = range.left; x <= range.right; x++) {
            marks |= both->marks[lightmap_index(both->map, x, y)];
        }
    }
    return (marks & (HAS_NEW_SHAPE | HAS_NEW_GRIDS)) == 0 &&
           range.right - range.left == old.right - old.left &&
           range.bottom - range.top == old.bottom - old.top;
}

static bool is_same_source(const struct comparison *both, const struct light_source *is,
                           const struct light_source *was) {
    return is->at.x == was->at.x + fixed_from_int(both->dx) &&
           is->at.y == was->at.y + fixed_from_int(both->dy) && is->at.z == was->at.z &&
           is->radius == was->radius && is->least_weight == was->least_weight &&
           is->is_opening == was->is_opening && is->inwards == was->inwards;
}

/* The lights keep their order, so each search starts where the last one ended. */
static void take_lights(const struct comparison *both) {
    const struct level *level = both->map->level;
    int old_count = both->old->level->light_count;
    for (int i = 0, next = 0; i < level->light_count; i++) {
        struct light_source source = light_source_of(both->world, &level->lights[i]);
        if (!is_undisturbed(both, &level->lights[i])) {
            continue;
        }
        for (int left = old_count; left > 0; left--) {
            struct light_weights *light = &both->map->lights[i];
            struct light_weights *old = &both->old->lights[next];
            next = (next + 1) % old_count;
            if (!old->is_stale && is_same_source(both, &source, &old->source)) {
                memcpy(light->weights, old->weights, light[1].weights - light->weights);
                *light = (struct light_weights){source, old->rgb, .weights = light->weights};
                old->rgb = 0; /* so that it stays in the sums */
                old->is_stale = true;
                break;
            }
        }
    }
    for (int i = 0; i < old_count + MAX_MOVING_LIGHTS; i++) {
        bake_colour(both->old, &both->old->lights[i], 0);
    }
}

static void take_samples(const struct comparison *both, int x, int y) {
    struct lightmap *map = both->map;
    const struct lightmap *old = both->old;
    for (int side = 0; side < SIDE_COUNT; side++) {
        const struct sample_grid *to = &lightmap_sides(map, x, y)[side];
        const struct sample_grid *from = &lightmap_sides(old, x - both->dx, y - both->dy)[side];
        size_t count = sample_grid_count(to);
        memcpy(map->samples + to->first, old->samples + from->first, count * sizeof *map->samples);
        memcpy(map->daylight + to->first, old->daylight + from->first,
               count * sizeof *map->daylight);
        memcpy(map->sums + to->first, old->sums + from->first, count * sizeof *map->sums);
        if (to->glow != from->glow) {
            bake_refresh(map, to);
        }
    }
}

void lightmap_reuse(struct lightmap *map, const struct world *world, struct earlier_light earlier) {
    struct comparison both = {map, earlier.map, world, earlier.shift_x, earlier.shift_y, NULL};
    if (map->log2_columns != both.old->log2_columns ||
        map->level->sun_rgb != both.old->level->sun_rgb ||
        (both.marks = calloc(map->rows, map->stride)) == NULL) {
        return;
    }
    bake_tones(map, both.old->brightness);
    compare_cells(&both);
    take_lights(&both);
    for (int index = 0; index < map->rows * map->stride; index++) {
        if (!lightmap_is_shared(map, index) && (both.marks[index] & HAS_NEW_GRIDS) == 0) {
            take_samples(&both, index % map->stride - 1, index / map->stride - 1);
            map->cells[index].is_stale = (both.marks[index] & HAS_NEW_DAYLIGHT) != 0;
        }
    }
    free(both.marks);
}
