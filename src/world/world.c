#include "world/world.h"

#include "level/grid_storage.h"

#include <stdlib.h>
#include <string.h>

static int count_movable_cells(const struct level *level) {
    int count = 0;
    for (int y = 0; y < level->grid.height; y++) {
        for (int x = 0; x < level->grid.width; x++) {
            const struct cell_kind *kind = level_kind_at(level, x, y);
            count += kind->shape == CELL_DOOR || kind->is_push_wall;
        }
    }
    return count;
}

bool world_create(struct world *world, const struct level *level, struct error *error) {
    *world = (struct world){.level = level,
                            .mover_capacity = int_min(count_movable_cells(level), MAX_MOVERS)};
    world->kinds = calloc(level->kind_count, sizeof *world->kinds);
    /* The spare entries keep the sizes above zero. */
    world->movers = calloc(world->mover_capacity + 1, sizeof *world->movers);
    world->lights = calloc(level->light_count + 1, sizeof *world->lights);
    if (world->kinds == NULL || world->movers == NULL || world->lights == NULL ||
        !grid_copy(&world->grid, &level->grid)) {
        world_destroy(world);
        return error_set(error, "out of memory for the level");
    }
    memcpy(world->kinds, level->kinds, level->kind_count * sizeof *world->kinds);
    for (int i = 0; i < level->light_count; i++) {
        world->lights[i].percent = 100;
    }
    return true;
}

void world_destroy(struct world *world) {
    grid_destroy(&world->grid);
    free(world->kinds);
    free(world->movers);
    free(world->lights);
    *world = (struct world){0};
}

static bool has_floor_with_tag(const struct cell_kind *kind, tag_id tag) {
    return tag != TAG_NONE && kind->tag == tag && kind->shape != CELL_WALL;
}

static void move_top(struct cell_kind *kind, fixed rise) {
    kind->top_z += rise;
    kind->roof_z += rise;
}

void world_set_floor(struct world *world, tag_id tag, fixed z) {
    for (int id = 0; id < world->level->kind_count; id++) {
        struct cell_kind *kind = &world->kinds[id];
        if (!has_floor_with_tag(kind, tag)) {
            continue;
        }
        if (cell_kind_has_sky(kind)) {
            move_top(kind, z - kind->floor_z);
        }
        kind->floor_z = int_min(z, kind->top_z);
    }
}

void world_set_ceiling(struct world *world, tag_id tag, fixed z) {
    for (int id = 0; id < world->level->kind_count; id++) {
        struct cell_kind *kind = &world->kinds[id];
        if (has_floor_with_tag(kind, tag) && !cell_kind_has_sky(kind)) {
            move_top(kind, int_max(z, kind->floor_z) - kind->top_z);
        }
    }
}

void world_set_lights(struct world *world, tag_id tag, int percent) {
    for (int i = 0; i < world->level->light_count && tag != TAG_NONE; i++) {
        if (world->level->lights[i].tag == tag) {
            world->lights[i].percent = (uint8_t)percent;
        }
    }
}
