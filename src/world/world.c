#include "world/world.h"

#include "level/dimensions.h"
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
    world->sectors = calloc(level->sector_count + 1, sizeof *world->sectors);
    world->switches = calloc(level->control_count + 1, sizeof *world->switches);
    world->earlier_heights = calloc(level->kind_count, sizeof *world->earlier_heights);
    if (world->kinds == NULL || world->movers == NULL || world->lights == NULL ||
        world->sectors == NULL || world->switches == NULL || world->earlier_heights == NULL ||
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
    free(world->sectors);
    free(world->switches);
    free(world->earlier_heights);
    *world = (struct world){0};
}

void world_set_kind_floor(struct world *world, kind_id id, fixed z) {
    struct cell_kind *kind = &world->kinds[id];
    if (kind->shape == CELL_WALL) {
        return;
    }
    if (cell_kind_has_sky(kind)) { /* so that a door's leaf goes along */
        kind->top_z += z - kind->floor_z;
        kind->roof_z += z - kind->floor_z;
    }
    kind->floor_z = int_min(z, kind->top_z);
}

void world_set_kind_ceiling(struct world *world, kind_id id, fixed z) {
    struct cell_kind *kind = &world->kinds[id];
    const struct cell_kind *first = &world->level->kinds[id];
    if (!cell_kind_has_sky(kind)) {
        kind->top_z = int_max(z, kind->floor_z);
        fixed thickness = int_min(first->roof_z - first->top_z, ROOF_THICKNESS);
        kind->roof_z = int_max(first->roof_z, kind->top_z + thickness);
    }
}

void world_set_floor(struct world *world, tag_id tag, fixed z) {
    for (int i = 0; tag != TAG_NONE && i < world->level->sectors[tag].kind_count; i++) {
        world_set_kind_floor(world, world->level->sectors[tag].kinds[i], z);
    }
}

void world_set_ceiling(struct world *world, tag_id tag, fixed z) {
    for (int i = 0; tag != TAG_NONE && i < world->level->sectors[tag].kind_count; i++) {
        world_set_kind_ceiling(world, world->level->sectors[tag].kinds[i], z);
    }
}

void world_set_lights(struct world *world, tag_id tag, int percent) {
    for (int i = 0; i < world->level->light_count && tag != TAG_NONE; i++) {
        if (world->level->lights[i].tag == tag) {
            world->lights[i].percent = (uint8_t)percent;
        }
    }
}
