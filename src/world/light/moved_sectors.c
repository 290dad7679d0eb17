#include "world/light/moved_sectors.h"

#include <stdlib.h>

#define BAKING_STEP FIXED(1, 4) /* that a floor or ceiling moves between bakes */

static bool has_moved(const struct cell_kind *now, const struct cell_kind *before) {
    return now->floor_z != before->floor_z || now->top_z != before->top_z;
}

/* One that has just stopped may have been baked at other heights, by a light near it. */
static bool needs_baking(const struct cell_kind *now, const struct cell_kind *before) {
    return now->is_moving ? abs(now->floor_z - before->floor_z) >= BAKING_STEP ||
                                abs(now->top_z - before->top_z) >= BAKING_STEP
                          : has_moved(now, before) || before->is_moving;
}

/* Between bakes a floor or ceiling takes its light along with it. */
static void follow_sector(struct lightmap *map, const struct world *world,
                          const struct sector *sector) {
    bool is_stale = false, is_moving = false;
    for (int i = 0; i < sector->kind_count; i++) {
        const struct cell_kind *now = &world->kinds[sector->kinds[i]];
        is_stale |= needs_baking(now, &map->kinds[sector->kinds[i]]);
        is_moving |= now->is_moving;
    }
    for (int i = 0; (is_stale || is_moving) && i < sector->cells.count; i++) {
        struct cell_position cell = sector->cells.at[i];
        const struct cell_kind *kind = world_kind_at(world, cell.x, cell.y);
        if (kind->shape != CELL_WALL) {
            lightmap_sides(map, cell.x, cell.y)[SIDE_FLOOR].z = kind->floor_z;
            lightmap_sides(map, cell.x, cell.y)[SIDE_CEILING].z = kind->top_z;
        }
        if (is_stale) { /* No cell is of this kind, so it counts as changed. */
            map->cells[lightmap_index(map, cell.x, cell.y)].kind = GRID_EDGE;
        }
    }
    for (int i = 0; i < sector->kind_count; i++) {
        kind_id id = sector->kinds[i];
        map->kinds[id] = is_stale ? world->kinds[id] : map->kinds[id];
        map->kinds[id].is_moving = world->kinds[id].is_moving;
    }
}

void lightmap_follow_sectors(struct lightmap *map, const struct world *world) {
    /* The lifts come first, as a tag may cover only a part of one. */
    for (int id = map->level->sector_count - 1; id > TAG_NONE; id--) {
        follow_sector(map, world, &map->level->sectors[id]);
    }
}
