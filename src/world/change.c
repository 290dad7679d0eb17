#include "world/change.h"

#include "world/mover.h"

struct listing {
    const struct world *world;
    void (*visit)(void *context, const struct world_change *change);
    void *context;
    struct cell_position examples[MAX_CELL_KINDS]; /* by kind: a cell in which the level has it */
};

static void find_examples(struct listing *listing) {
    const struct grid *grid = &listing->world->level->grid;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            listing->examples[*grid_cell(grid, x, y)] = (struct cell_position){x, y};
        }
    }
}

static void list_wall(const struct listing *listing, struct world_change change, kind_id kind) {
    change.like_x = listing->examples[kind].x;
    change.like_y = listing->examples[kind].y;
    listing->visit(listing->context, &change);
}

static void list_cell(const struct listing *listing, int x, int y) {
    const struct world *world = listing->world;
    kind_id kind = cell_kind_id(world_cell(world, x, y));
    if (kind == *grid_cell(&world->level->grid, x, y)) {
        return;
    }
    if (world->kinds[kind].shape == CELL_WALL) {
        list_wall(listing, (struct world_change){CHANGE_WALL_SETTLED, .x = x, .y = y}, kind);
    } else {
        listing->visit(listing->context, &(struct world_change){CHANGE_WALL_GONE, .x = x, .y = y});
    }
}

static void list_mover(const struct listing *listing, const struct mover *mover) {
    struct world_change change = {CHANGE_DOOR_MOVING, mover->x, mover->y, .ticks = mover->ticks};
    if (mover->type == MOVER_DOOR) {
        listing->visit(listing->context, &change);
        return;
    }
    change.type = CHANGE_WALL_MOVING;
    change.direction = mover->direction;
    change.cells_left = mover->cells_left;
    list_wall(listing, change, mover->kind);
}

/* The kind whose floor a cell has, or will have once its wall is gone. */
static kind_id floor_kind_at(const struct level *level, int x, int y) {
    const struct cell_kind *kind = level_kind_at(level, x, y);
    return cell_kind_can_open(kind) ? kind->opened : cell_kind_id(*grid_cell(&level->grid, x, y));
}

static void list_heights(const struct listing *listing) {
    const struct world *world = listing->world;
    bool is_listed[MAX_CELL_KINDS] = {0};
    for (int y = 0; y < world->grid.height; y++) {
        for (int x = 0; x < world->grid.width; x++) {
            kind_id id = floor_kind_at(world->level, x, y);
            const struct cell_kind *now = &world->kinds[id], *first = &world->level->kinds[id];
            if (!is_listed[id] && (now->floor_z != first->floor_z || now->top_z != first->top_z)) {
                is_listed[id] = true;
                listing->visit(listing->context,
                               &(struct world_change){CHANGE_HEIGHTS, x, y, .floor_z = now->floor_z,
                                                      .top_z = now->top_z, .roof_z = now->roof_z});
            }
        }
    }
}

static bool names_light(const struct world_change *change, const struct placed_light *light) {
    return light->x == change->x && light->y == change->y && light->mount == change->mount &&
           light->direction == change->direction;
}

static void list_light(const struct listing *listing, int index) {
    const struct placed_light *lights = listing->world->level->lights;
    struct light_state state = listing->world->lights[index];
    if (state.percent == 100 && !state.is_broken) {
        return;
    }
    struct world_change change = {CHANGE_LIGHT,
                                  lights[index].x,
                                  lights[index].y,
                                  .direction = lights[index].direction,
                                  .mount = lights[index].mount,
                                  .percent = state.percent,
                                  .is_broken = state.is_broken};
    for (int i = 0; i < index; i++) {
        change.twin += names_light(&change, &lights[i]);
    }
    listing->visit(listing->context, &change);
}

void world_list_changes(const struct world *world,
                        void (*visit)(void *context, const struct world_change *change),
                        void *context) {
    struct listing listing = {.world = world, .visit = visit, .context = context};
    find_examples(&listing);
    for (int y = 0; y < world->grid.height; y++) {
        for (int x = 0; x < world->grid.width; x++) {
            list_cell(&listing, x, y);
        }
    }
    for (int i = 0; i < world->mover_count; i++) {
        list_mover(&listing, &world->movers[i]);
    }
    list_heights(&listing);
    for (int i = 0; i < world->level->light_count; i++) {
        list_light(&listing, i);
    }
}

static bool find_push_wall(const struct level *level, const struct world_change *change,
                           kind_id *kind) {
    if (!grid_contains(&level->grid, change->like_x, change->like_y)) {
        return false;
    }
    *kind = cell_kind_id(*grid_cell(&level->grid, change->like_x, change->like_y));
    return level->kinds[*kind].is_push_wall;
}

static bool apply_wall_gone(struct world *world, const struct world_change *change) {
    cell_code *cell = grid_cell(&world->grid, change->x, change->y);
    const struct cell_kind *kind = world_kind(world, *cell);
    if (!cell_kind_can_open(kind) ||
        *cell != *grid_cell(&world->level->grid, change->x, change->y)) {
        return false;
    }
    *cell = kind->opened;
    return true;
}

static bool apply_wall_settled(struct world *world, const struct world_change *change) {
    kind_id kind;
    if (!find_push_wall(world->level, change, &kind) ||
        !world_has_room_for_wall(world, change->x, change->y)) {
        return false;
    }
    *grid_cell(&world->grid, change->x, change->y) = kind;
    return true;
}

static bool is_between(int value, int low, int high) {
    return value >= low && value <= high;
}

static bool is_still(const struct world *world, int x, int y, enum cell_shape shape) {
    cell_code cell = world_cell(world, x, y);
    return world_kind(world, cell)->shape == shape && cell_mover_number(cell) == 0;
}

static bool apply_wall_moving(struct world *world, const struct world_change *change) {
    struct mover wall = {MOVER_WALL,
                         change->x,
                         change->y,
                         change->ticks,
                         .direction = change->direction,
                         .cells_left = change->cells_left};
    return find_push_wall(world->level, change, &wall.kind) &&
           is_between(wall.ticks, 0, PUSH_WALL_TICKS_PER_CELL - 1) &&
           is_between(wall.cells_left, 1, PUSH_WALL_CELLS) &&
           is_still(world, wall.x, wall.y, CELL_OPEN) &&
           world_has_room_for_wall(world, wall.x + direction_dx(wall.direction),
                                   wall.y + direction_dy(wall.direction)) &&
           world_add_mover(world, wall);
}

static bool apply_door_moving(struct world *world, const struct world_change *change) {
    struct mover door = {MOVER_DOOR, change->x, change->y, .ticks = change->ticks};
    return is_between(door.ticks, 1, DOOR_SHUT_AT - 1) &&
           is_still(world, door.x, door.y, CELL_DOOR) && world_add_mover(world, door);
}

static bool apply_heights(struct world *world, const struct world_change *change) {
    struct cell_kind *kind = &world->kinds[floor_kind_at(world->level, change->x, change->y)];
    bool has_roof = !cell_kind_has_sky(kind);
    if ((kind->tag == TAG_NONE && !kind->is_lift) || kind->shape == CELL_WALL ||
        !is_between(change->floor_z, -FIXED(MAX_HEIGHT, 1), FIXED(MAX_HEIGHT, 1)) ||
        !is_between(change->top_z, change->floor_z, SKY_Z) ||
        !is_between(change->roof_z, has_roof ? change->top_z : -SKY_Z, SKY_Z)) {
        return false;
    }
    kind->floor_z = change->floor_z;
    kind->top_z = change->top_z;
    kind->roof_z = change->roof_z;
    return true;
}

static bool apply_light(struct world *world, const struct world_change *change) {
    for (int i = 0, twin = 0; i < world->level->light_count; i++) {
        if (names_light(change, &world->level->lights[i]) && twin++ == change->twin) {
            world->lights[i] = (struct light_state){change->percent, change->is_broken};
            break;
        }
    }
    return true;
}

bool world_apply_change(struct world *world, const struct world_change *change) {
    static bool (*const appliers[])(struct world *, const struct world_change *) = {
        [CHANGE_WALL_GONE] = apply_wall_gone,     [CHANGE_WALL_SETTLED] = apply_wall_settled,
        [CHANGE_WALL_MOVING] = apply_wall_moving, [CHANGE_DOOR_MOVING] = apply_door_moving,
        [CHANGE_HEIGHTS] = apply_heights,         [CHANGE_LIGHT] = apply_light,
    };
    return (change->type == CHANGE_LIGHT || grid_contains(&world->grid, change->x, change->y)) &&
           appliers[change->type](world, change);
}
