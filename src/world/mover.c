#include "world/mover.h"

#include "world/motion.h"

static void door_show(struct world *world, const struct moving_door *door) {
    int slid = int_min(int_min(door->ticks, DOOR_SHUT_AT - door->ticks), DOOR_SLIDE_TICKS);
    uint16_t *cell = grid_cell(&world->grid, door->x, door->y);
    *cell = cell_make(cell_kind_index(*cell), slid * DOOR_FULLY_OPEN / DOOR_SLIDE_TICKS);
}

void door_start(struct world *world, int x, int y, int ticks) {
    struct moving_door *door = &world->moving_doors[world->moving_door_count++];
    *door = (struct moving_door){x, y, ticks};
    door_show(world, door);
}

/* Sends a closing door back the way it came, and has an open one wait afresh. */
static enum door_result door_reopen(struct moving_door *door) {
    bool is_closing = door->ticks > DOOR_CLOSES_AT;
    door->ticks = is_closing ? DOOR_SHUT_AT - door->ticks : int_min(door->ticks, DOOR_OPEN_AT);
    return is_closing ? DOOR_STARTS_OPENING : DOOR_NO_CHANGE;
}

enum door_result world_open_door(struct world *world, int x, int y, unsigned keys) {
    const struct cell_kind *kind = world_kind_at(world, x, y);
    if (kind->shape != CELL_DOOR) {
        return DOOR_NO_CHANGE;
    }
    if (!cell_kind_yields_to(kind, keys)) {
        return DOOR_IS_LOCKED;
    }
    for (int i = 0; i < world->moving_door_count; i++) {
        struct moving_door *door = &world->moving_doors[i];
        if (door->x == x && door->y == y) {
            return door_reopen(door);
        }
    }
    door_start(world, x, y, 1);
    return DOOR_STARTS_OPENING;
}

static void door_tick(struct world *world, struct moving_door *door,
                      const struct world_observer *observer) {
    if (door->ticks >= DOOR_CLOSES_AT &&
        observer->is_occupied(observer->context, door->x, door->y)) {
        /* Someone in the doorway holds it open, and it closes as soon as they have gone. */
        if (door->ticks == DOOR_CLOSES_AT) {
            return;
        }
        door_reopen(door);
    } else if (door->ticks == DOOR_CLOSES_AT) {
        observer->door_starts_closing(observer->context, door->x, door->y);
    }
    door->ticks++;
    door_show(world, door);
}

bool wall_can_enter(const struct world *world, int x, int y, const struct cell_kind *wall) {
    uint16_t cell = world_cell(world, x, y);
    const struct cell_kind *kind = world_kind(world, cell);
    return kind->shape == CELL_OPEN && !kind->is_exit &&
           cell == *grid_cell(&world->level->grid, x, y) &&
           kind->floor_z == world->level->kinds[wall->opened].floor_z;
}

void wall_occupy_cells(struct world *world, int slot) {
    const struct moving_wall *wall = &world->moving_walls[slot];
    for (int step = 0; step <= 1; step++) {
        uint16_t *cell = grid_cell(&world->grid, wall->x + step * direction_dx(wall->direction),
                                   wall->y + step * direction_dy(wall->direction));
        const struct cell_kind *kind = world_kind(world, *cell);
        *cell =
            cell_make(kind->shape == CELL_WALL ? kind->opened : cell_kind_index(*cell), slot + 1);
    }
}

int world_push_distance(const struct world *world, int x, int y, enum direction direction) {
    const struct cell_kind *kind = world_kind_at(world, x, y);
    if (!kind->is_push_wall || kind != level_kind_at(world->level, x, y)) {
        return 0;
    }
    int distance = 0;
    while (distance < PUSH_WALL_CELLS &&
           wall_can_enter(world, x + (distance + 1) * direction_dx(direction),
                          y + (distance + 1) * direction_dy(direction), kind)) {
        distance++;
    }
    return distance;
}

static bool wall_can_go_on(const struct world *world, const struct moving_wall *wall,
                           const struct world_observer *observer) {
    int x = wall->x + direction_dx(wall->direction);
    int y = wall->y + direction_dy(wall->direction);
    return wall->cells_left > 0 && wall_can_enter(world, x, y, &world->level->kinds[wall->kind]) &&
           !observer->is_occupied(observer->context, x, y);
}

bool world_push_wall(struct world *world, int x, int y, enum direction direction,
                     const struct world_observer *observer) {
    struct moving_wall wall = {
        .x = x,
        .y = y,
        .direction = direction,
        .kind = cell_kind_index(world_cell(world, x, y)),
        .cells_left = world_push_distance(world, x, y, direction),
    };
    for (int slot = 0; slot < MAX_MOVING_WALLS; slot++) {
        if (world->moving_walls[slot].cells_left == 0 && wall_can_go_on(world, &wall, observer)) {
            world->moving_walls[slot] = wall;
            wall_occupy_cells(world, slot);
            return true;
        }
    }
    return false;
}

static void wall_tick(struct world *world, int slot, const struct world_observer *observer) {
    struct moving_wall *wall = &world->moving_walls[slot];
    wall->travelled += FIXED_ONE / PUSH_WALL_TICKS_PER_CELL;
    if (wall->travelled < FIXED_ONE) {
        return;
    }
    uint16_t *behind = grid_cell(&world->grid, wall->x, wall->y);
    *behind = cell_kind_index(*behind);
    wall->x += direction_dx(wall->direction);
    wall->y += direction_dy(wall->direction);
    wall->travelled = 0;
    wall->cells_left--;
    if (wall_can_go_on(world, wall, observer)) {
        wall_occupy_cells(world, slot);
    } else {
        *grid_cell(&world->grid, wall->x, wall->y) = wall->kind;
        *wall = (struct moving_wall){0};
    }
}

bool world_breach_wall(struct world *world, int x, int y) {
    const struct cell_kind *kind = world_kind_at(world, x, y);
    if (kind->is_cracked) {
        *grid_cell(&world->grid, x, y) = kind->opened;
    }
    return kind->is_cracked;
}

void world_tick(struct world *world, const struct world_observer *observer) {
    for (int i = world->moving_door_count - 1; i >= 0; i--) {
        struct moving_door *door = &world->moving_doors[i];
        door_tick(world, door, observer);
        if (door->ticks == DOOR_SHUT_AT) {
            *door = world->moving_doors[--world->moving_door_count];
        }
    }
    for (int slot = 0; slot < MAX_MOVING_WALLS; slot++) {
        if (world->moving_walls[slot].cells_left > 0) {
            wall_tick(world, slot, observer);
        }
    }
}
