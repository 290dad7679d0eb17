#include "world/world.h"

#include "level/grid_storage.h"

#include <stdlib.h>

static size_t count_doors(const struct level *level) {
    size_t count = 0;
    for (int y = 0; y < level->grid.height; y++) {
        for (int x = 0; x < level->grid.width; x++) {
            count += level_kind_at(level, x, y)->shape == CELL_DOOR;
        }
    }
    return count;
}

bool world_create(struct world *world, const struct level *level, struct error *error) {
    *world = (struct world){.level = level};
    /* The spare entry keeps the size above zero. */
    world->moving_doors = calloc(count_doors(level) + 1, sizeof *world->moving_doors);
    if (world->moving_doors == NULL || !grid_copy(&world->grid, &level->grid)) {
        world_destroy(world);
        return error_set(error, "out of memory for the level");
    }
    return true;
}

void world_destroy(struct world *world) {
    grid_destroy(&world->grid);
    free(world->moving_doors);
    *world = (struct world){0};
}
