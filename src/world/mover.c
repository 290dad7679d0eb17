#include "world/mover.h"

enum {
    LEAF_POSITIONS = 255 /* between shut and open */
};

static fixed travel_of(const struct mover *mover) {
    if (mover->type == MOVER_WALL) {
        return FIXED(mover->ticks, PUSH_WALL_TICKS_PER_CELL);
    }
    int slid = int_min(int_min(mover->ticks, DOOR_SHUT_AT - mover->ticks), DOOR_SLIDE_TICKS);
    return FIXED(slid * LEAF_POSITIONS / DOOR_SLIDE_TICKS, LEAF_POSITIONS);
}

/* Number 0 takes the mover out of its cells. */
static void mark_cells(struct world *world, const struct mover *mover, int number) {
    int cell_count = mover->type == MOVER_WALL ? 2 : 1;
    for (int step = 0; step < cell_count; step++) {
        cell_code *cell = grid_cell(&world->grid, mover->x + step * direction_dx(mover->direction),
                                    mover->y + step * direction_dy(mover->direction));
        *cell = cell_make(cell_kind_id(*cell), number);
    }
}

static void put_mover(struct world *world, int index, struct mover mover) {
    mover.travelled = travel_of(&mover);
    world->movers[index] = mover;
    mark_cells(world, &mover, index + 1);
}

bool world_add_mover(struct world *world, struct mover mover) {
    if (world->mover_count == world->mover_capacity) {
        return false;
    }
    put_mover(world, world->mover_count++, mover);
    return true;
}

/* Its cells are no longer marked. */
static void remove_mover(struct world *world, int index) {
    if (index < --world->mover_count) {
        put_mover(world, index, world->movers[world->mover_count]);
    }
}

/* Sends a closing door back the way it came, and has an open one wait afresh. */
static enum door_result door_reopen(struct mover *door) {
    bool is_closing = door->ticks > DOOR_CLOSES_AT;
    door->ticks = is_closing ? DOOR_SHUT_AT - door->ticks : int_min(door->ticks, DOOR_OPEN_AT);
    return is_closing ? DOOR_STARTS_OPENING : DOOR_NO_CHANGE;
}

enum door_result world_open_door(struct world *world, int x, int y, unsigned keys) {
    cell_code cell = world_cell(world, x, y);
    const struct cell_kind *kind = world_kind(world, cell);
    if (kind->shape != CELL_DOOR) {
        return DOOR_NO_CHANGE;
    }
    if (!cell_kind_yields_to(kind, keys)) {
        return DOOR_IS_LOCKED;
    }
    if (cell_mover_number(cell) > 0) {
        return door_reopen(&world->movers[cell_mover_number(cell) - 1]);
    }
    struct mover door = {.type = MOVER_DOOR, .x = x, .y = y, .ticks = 1};
    return world_add_mover(world, door) ? DOOR_STARTS_OPENING : DOOR_NO_CHANGE;
}

static void door_tick(struct world *world, int index, const struct world_observer *observer) {
    struct mover door = world->movers[index];
    enum door_control control = world_kind_at(world, door.x, door.y)->door_control;
    if (control == DOOR_HELD_OPEN && door.ticks == DOOR_OPEN_AT) {
        return;
    }
    if (control == DOOR_HELD_SHUT && door.ticks >= DOOR_OPEN_AT) {
        door.ticks = int_max(door.ticks, DOOR_CLOSES_AT);
    }
    if (door.ticks >= DOOR_CLOSES_AT && observer->is_occupied(observer->context, door.x, door.y)) {
        /* Someone in the doorway holds it open, and it closes as soon as they have gone. */
        if (door.ticks == DOOR_CLOSES_AT) {
            return;
        }
        door_reopen(&door);
    } else if (door.ticks == DOOR_CLOSES_AT) {
        observer->door_starts_closing(observer->context, door.x, door.y);
    }
    if (++door.ticks < DOOR_SHUT_AT) {
        put_mover(world, index, door);
    } else {
        mark_cells(world, &door, 0);
        remove_mover(world, index);
    }
}

static bool awaits_arrivals(const struct level *level, tag_id tag) {
    return tag != TAG_NONE &&
           (level->sectors[tag].is_spawned || level->sectors[tag].pads.count > 0);
}

bool world_has_room_for_wall(const struct world *world, int x, int y) {
    cell_code cell = world_cell(world, x, y);
    const struct cell_kind *kind = world_kind(world, cell);
    return kind->shape == CELL_OPEN && !kind->is_exit && !kind->is_lift &&
           kind->teleport == TAG_NONE && !kind->awaits_thing &&
           !awaits_arrivals(world->level, kind->tag) &&
           cell == *grid_cell(&world->level->grid, x, y);
}

static bool wall_can_enter(const struct world *world, int x, int y, const struct cell_kind *wall) {
    return world_has_room_for_wall(world, x, y) &&
           world_kind_at(world, x, y)->floor_z == world->kinds[wall->opened].floor_z;
}

int world_push_distance(const struct world *world, int x, int y, enum direction direction) {
    cell_code cell = world_cell(world, x, y);
    const struct cell_kind *kind = world_kind(world, cell);
    if (!kind->is_push_wall || cell != *grid_cell(&world->level->grid, x, y)) {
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

static bool wall_can_go_on(const struct world *world, const struct mover *wall,
                           const struct world_observer *observer) {
    int x = wall->x + direction_dx(wall->direction);
    int y = wall->y + direction_dy(wall->direction);
    return wall->cells_left > 0 && wall_can_enter(world, x, y, &world->kinds[wall->kind]) &&
           !observer->is_occupied(observer->context, x, y);
}

bool world_push_wall(struct world *world, int x, int y, enum direction direction,
                     const struct world_observer *observer) {
    struct mover wall = {
        .type = MOVER_WALL,
        .x = x,
        .y = y,
        .direction = direction,
        .kind = cell_kind_id(world_cell(world, x, y)),
        .cells_left = world_push_distance(world, x, y, direction),
    };
    if (!wall_can_go_on(world, &wall, observer) || !world_add_mover(world, wall)) {
        return false;
    }
    *grid_cell(&world->grid, x, y) = cell_make(world->kinds[wall.kind].opened, world->mover_count);
    return true;
}

static void wall_tick(struct world *world, int index, const struct world_observer *observer) {
    struct mover wall = world->movers[index];
    if (++wall.ticks == PUSH_WALL_TICKS_PER_CELL) {
        mark_cells(world, &wall, 0);
        wall.x += direction_dx(wall.direction);
        wall.y += direction_dy(wall.direction);
        wall.ticks = 0;
        wall.cells_left--;
        if (!wall_can_go_on(world, &wall, observer)) {
            *grid_cell(&world->grid, wall.x, wall.y) = wall.kind;
            remove_mover(world, index);
            observer->wall_comes_to_rest(observer->context, &wall);
            return;
        }
    }
    put_mover(world, index, wall);
}

bool world_has_moving_wall(const struct world *world) {
    for (int i = 0; i < world->mover_count; i++) {
        if (world->movers[i].type == MOVER_WALL) {
            return true;
        }
    }
    return false;
}

bool world_breach_wall(struct world *world, int x, int y) {
    const struct cell_kind *kind = world_kind_at(world, x, y);
    if (kind->is_cracked) {
        *grid_cell(&world->grid, x, y) = kind->opened;
    }
    return kind->is_cracked;
}

void world_tick(struct world *world, const struct world_observer *observer) {
    /* Backwards, since the last mover takes the place of one that stops. */
    for (int i = world->mover_count - 1; i >= 0; i--) {
        if (world->movers[i].type == MOVER_DOOR) {
            door_tick(world, i, observer);
        } else {
            wall_tick(world, i, observer);
        }
    }
}
