#include "world/light/plain_cells.h"

#include "level/dimensions.h"
#include "world/light/sun.h"

#include <stdlib.h>

static void mark_changes(const struct lightmap *map, uint8_t *uses, const struct cell_kind *kind,
                         int x, int y) {
    int travel = kind->is_push_wall ? PUSH_WALL_CELLS : 0;
    bool may_change = cell_kind_can_open(kind) || kind->is_lift ||
                      (kind->tag != TAG_NONE && kind->shape != CELL_WALL);
    if (may_change) {
        lightmap_mark(map, uses, (struct cell_range){x - travel, y, x + travel, y},
                      CELL_MAY_CHANGE);
        lightmap_mark(map, uses, (struct cell_range){x, y - travel, x, y + travel},
                      CELL_MAY_CHANGE);
    }
    if (may_change || kind->shape == CELL_DOOR) { /* its neighbours, and where its shadow falls */
        lightmap_mark(map, uses,
                      (struct cell_range){x - travel - 1, y - travel - SHADOW_CELLS_NORTH,
                                          x + travel + SHADOW_CELLS_EAST, y + travel + 1},
                      CELL_IS_LIT_UNEVENLY);
    }
}

static bool is_lit_evenly(const struct world *world, int x, int y) {
    const struct cell_kind *kind = world_kind_at(world, x, y);
    for (int i = 0; i < 9; i++) {
        if (world_kind_at(world, x + i % 3 - 1, y + i / 3 - 1) != kind) {
            return false;
        }
    }
    struct skyline skyline = sun_survey(world, x, y);
    return !skyline.has_sky || (cell_kind_has_sky(kind) && kind->floor_z >= skyline.shadow_top);
}

uint8_t *plain_cells_find(const struct lightmap *map, const struct world *world) {
    const struct level *level = map->level;
    uint8_t *uses = calloc(map->rows, map->stride);
    if (uses == NULL) {
        return NULL;
    }
    for (int i = 0; i < level->light_count; i++) {
        const struct placed_light *light = &level->lights[i];
        lightmap_mark(map, uses, lightmap_range_of(map, light->x, light->y, light->glow.radius),
                      CELL_IS_LIT_UNEVENLY);
    }
    for (int y = -1; y <= level->grid.height; y++) {
        for (int x = -1; x <= level->grid.width; x++) {
            mark_changes(map, uses, world_kind_at(world, x, y), x, y);
            uint8_t *use = &uses[lightmap_index(map, x, y)];
            *use |= *use == CELL_IS_PLAIN && !is_lit_evenly(world, x, y) ? CELL_IS_LIT_UNEVENLY : 0;
        }
    }
    return uses;
}
