#include "world/snapshot.h"

#include "world/motion.h"

void world_list_changes(const struct world *world,
                        void (*visit)(void *context, const struct world_change *change),
                        void *context) {
    for (int y = 0; y < world->grid.height; y++) {
        for (int x = 0; x < world->grid.width; x++) {
            int kind = cell_kind_index(*grid_cell(&world->grid, x, y));
            if (kind == *grid_cell(&world->level->grid, x, y)) {
                continue;
            }
            bool is_wall = world->level->kinds[kind].shape == CELL_WALL;
            visit(context, &(struct world_change){is_wall ? WORLD_CHANGE_WALL_SETTLED
                                                          : WORLD_CHANGE_WALL_GONE,
                                                  x,
                                                  y,
                                                  {is_wall ? kind : 0}});
        }
    }
    for (int slot = 0; slot < MAX_MOVING_WALLS; slot++) {
        const struct moving_wall *wall = &world->moving_walls[slot];
        if (wall->cells_left > 0) {
            visit(context, &(struct world_change){WORLD_CHANGE_WALL_MOVING,
                                                  wall->x,
                                                  wall->y,
                                                  {wall->kind, wall->direction, wall->travelled,
                                                   wall->cells_left, slot}});
        }
    }
    for (int i = 0; i < world->moving_door_count; i++) {
        const struct moving_door *door = &world->moving_doors[i];
        visit(context, &(struct world_change){WORLD_CHANGE_DOOR, door->x, door->y, {door->ticks}});
    }
}

static bool is_below(int32_t value, int32_t limit) {
    return value >= 0 && value < limit;
}

/* NULL unless `index` is that of a push wall. */
static const struct cell_kind *push_wall_kind(const struct level *level, int32_t index) {
    bool is_valid = is_below(index, level->kind_count) && level->kinds[index].is_push_wall;
    return is_valid ? &level->kinds[index] : NULL;
}

static bool apply_wall_gone(struct world *world, const struct world_change *change) {
    const struct cell_kind *kind = world_kind_at(world, change->x, change->y);
    if ((!kind->is_cracked && !kind->is_push_wall) ||
        kind != level_kind_at(world->level, change->x, change->y)) {
        return false;
    }
    *grid_cell(&world->grid, change->x, change->y) = kind->opened;
    return true;
}

static bool apply_wall_settled(struct world *world, const struct world_change *change) {
    const struct cell_kind *kind = push_wall_kind(world->level, change->values[0]);
    if (kind == NULL || !wall_can_enter(world, change->x, change->y, kind)) {
        return false;
    }
    *grid_cell(&world->grid, change->x, change->y) = change->values[0];
    return true;
}

static bool apply_wall_moving(struct world *world, const struct world_change *change) {
    const int32_t *values = change->values;
    const struct cell_kind *kind = push_wall_kind(world->level, values[0]);
    int32_t slot = values[4];
    if (kind == NULL || !is_below(values[1], DIRECTION_COUNT) || !is_below(values[2], FIXED_ONE) ||
        values[3] < 1 || values[3] > PUSH_WALL_CELLS || !is_below(slot, MAX_MOVING_WALLS) ||
        world->moving_walls[slot].cells_left != 0) {
        return false;
    }
    struct moving_wall wall = {change->x, change->y, values[1], values[2], values[0], values[3]};
    uint16_t cell = world_cell(world, wall.x, wall.y);
    if (world_kind(world, cell)->shape != CELL_OPEN || cell_state(cell) != 0 ||
        !wall_can_enter(world, wall.x + direction_dx(wall.direction),
                        wall.y + direction_dy(wall.direction), kind)) {
        return false;
    }
    world->moving_walls[slot] = wall;
    wall_occupy_cells(world, slot);
    return true;
}

static bool apply_door(struct world *world, const struct world_change *change) {
    uint16_t cell = world_cell(world, change->x, change->y);
    int32_t ticks = change->values[0];
    if (world_kind(world, cell)->shape != CELL_DOOR || cell_state(cell) != 0 || ticks <= 0 ||
        ticks >= DOOR_SHUT_AT) {
        return false;
    }
    door_start(world, change->x, change->y, ticks);
    return true;
}

bool world_apply_change(struct world *world, const struct world_change *change) {
    if (!is_below(change->x, world->grid.width) || !is_below(change->y, world->grid.height)) {
        return false;
    }
    switch (change->type) {
    case WORLD_CHANGE_WALL_GONE:
        return apply_wall_gone(world, change);
    case WORLD_CHANGE_WALL_SETTLED:
        return apply_wall_settled(world, change);
    case WORLD_CHANGE_WALL_MOVING:
        return apply_wall_moving(world, change);
    case WORLD_CHANGE_DOOR:
        return apply_door(world, change);
    default:
        return false;
    }
}
