/* One breadth-first search for each set of abilities that the player can come to hold. Each starts
 * only from where that set is completed, so a key at the foot of a one-way drop opens nothing
 * above it. Then the same again backwards, from the exits. */
#include "bot/reach.h"

#include "world/change.h"
#include "world/mover.h"

struct step {
    int16_t x, y;
};

struct push {
    int16_t x, y; /* of the wall */
    uint8_t way;
};

struct search {
    struct reach *reach;
    const struct grid *grid;
    unsigned abilities;
    struct step *queue;
    int queued;
    struct push *pushes; /* put off until there is nowhere else to go, as they can block the way */
    int push_count;
};

/* Only what is there on every difficulty can be relied on. */
static void mark_things(struct reach *reach) {
    struct game *game = reach->game;
    for (int i = 0; i < game->world.level->thing_count; i++) {
        const struct placed_thing *thing = &game->world.level->things[i];
        struct entity entity = entity_make(thing->def);
        if (thing->min_difficulty > DIFFICULTY_EASY) {
            continue;
        }
        reach_at(reach, thing->x, thing->y)->gives |= abilities_given_by(&entity);
        for (int course = 0; entity_is_explosive(&entity) && course < COURSE_COUNT; course++) {
            _Static_assert(BREACH_CELLS == 1,
                           "a blast breaks the walls in the eight cells round it");
            world_breach_wall(&game->world, thing->x + course_dx(course),
                              thing->y + course_dy(course));
        }
    }
}

static bool has_bit(unsigned set, unsigned bit) {
    return (set >> bit & 1) != 0;
}

/* A cell that adds to the abilities is left for the search that has them too. */
static void enter(struct search *search, int x, int y) {
    struct reach_cell *cell = reach_at(search->reach, x, y);
    if (has_bit(cell->reached, search->abilities) || (cell->needs & ~search->abilities) != 0) {
        return;
    }
    cell->reached |= 1U << search->abilities;
    if ((cell->gives & ~search->abilities) != 0) {
        cell->pending |= 1U << (search->abilities | cell->gives);
    } else {
        search->queue[search->queued++] = (struct step){x, y};
    }
}

static void find_moves(struct search *search, int x, int y) {
    struct reach_cell *cell = reach_at(search->reach, x, y);
    struct move moves[MOVE_OFFSET_COUNT];
    cell->moves = moves_find_all(search->reach->game, x, y, moves);
    cell->has_moves = true;
    for (uint32_t left = cell->moves; left != 0; left &= left - 1) {
        int i = __builtin_ctz(left);
        struct push target = {x + move_offsets[i].dx, y + move_offsets[i].dy, moves[i].way};
        struct reach_cell *to = reach_at(search->reach, target.x, target.y);
        to->needs = moves[i].needs;
        if (moves[i].barrier == BARRIER_PUSH_WALL && !has_bit(to->pushes, target.way)) {
            to->pushes |= 1U << target.way;
            search->pushes[search->push_count++] = target;
        }
        if (moves[i].barrier == BARRIER_PUSH_WALL || has_bit(to->plugged, target.way)) {
            cell->moves ^= 1U << i;
        }
    }
}

static void leave(struct search *search, int x, int y) {
    const struct reach_cell *cell = reach_at(search->reach, x, y);
    if (world_kind_at(&search->reach->game->world, x, y)->is_exit) {
        return;
    }
    if (!cell->has_moves) {
        find_moves(search, x, y);
    }
    for (uint32_t left = cell->moves; left != 0; left &= left - 1) {
        struct move_offset offset = move_offsets[__builtin_ctz(left)];
        enter(search, x + offset.dx, y + offset.dy);
    }
}

static void push_wall(struct search *search, struct push wall) {
    struct world *world = &search->reach->game->world;
    int dx = direction_dx(wall.way), dy = direction_dy(wall.way);
    int distance = world_push_distance(world, wall.x, wall.y, wall.way);
    struct reach_cell *rest =
        reach_at(search->reach, wall.x + distance * dx, wall.y + distance * dy);
    /* With a choice of sides, the player can push it out of whichever way they mean to go. */
    if (distance > 0 && rest->reached == 0 &&
        reach_at(search->reach, wall.x, wall.y)->pushes == 1U << wall.way) {
        rest->plugged |= 1U << wall.way;
    }
    world_apply_change(world, &(struct world_change){CHANGE_WALL_GONE, .x = wall.x, .y = wall.y});
    for (int course = 0; course < COURSE_COUNT; course++) {
        int x = wall.x + course_dx(course), y = wall.y + course_dy(course);
        if (grid_contains(search->grid, x, y) && reach_at(search->reach, x, y)->has_moves) {
            find_moves(search, x, y);
        }
    }
    leave(search, wall.x - dx, wall.y - dy);
}

static void search_forwards(struct search *search) {
    const struct level *level = search->reach->game->world.level;
    search->queued = 0;
    if (search->abilities == 0) {
        enter(search, level->start_x, level->start_y);
    }
    for (int i = 0; i < level->thing_count; i++) {
        const struct placed_thing *thing = &level->things[i];
        if (has_bit(reach_at(search->reach, thing->x, thing->y)->pending, search->abilities)) {
            enter(search, thing->x, thing->y);
        }
    }
    for (int head = 0; head < search->queued || search->push_count > 0;) {
        if (head < search->queued) {
            struct step cell = search->queue[head++];
            leave(search, cell.x, cell.y);
        } else {
            push_wall(search, search->pushes[--search->push_count]);
        }
    }
}

static void mark_safe(struct search *search, int x, int y) {
    reach_at(search->reach, x, y)->safe |= 1U << search->abilities;
    search->queue[search->queued++] = (struct step){x, y};
}

/* The searches with more abilities have been made. */
static bool is_goal(const struct search *search, int x, int y) {
    const struct reach *reach = search->reach;
    const struct level *level = reach->game->world.level;
    const struct reach_cell *cell = reach_at(reach, x, y);
    return has_bit(cell->safe, search->abilities | cell->gives) ||
           (reach->has_exit ? level_kind_at(level, x, y)->is_exit
                            : x == level->start_x && y == level->start_y);
}

static void search_backwards(struct search *search) {
    search->queued = 0;
    for (int y = 0; y < search->grid->height; y++) {
        for (int x = 0; x < search->grid->width; x++) {
            if (has_bit(reach_at(search->reach, x, y)->reached, search->abilities) &&
                is_goal(search, x, y)) {
                mark_safe(search, x, y);
            }
        }
    }
    for (int head = 0; head < search->queued; head++) {
        struct step to = search->queue[head];
        for (int i = 0; i < MOVE_OFFSET_COUNT; i++) {
            const struct reach_cell *from = reach_origin(search->reach, to.x, to.y, i);
            if (from && has_bit(from->reached & ~from->safe, search->abilities) &&
                (from->gives & ~search->abilities) == 0) {
                mark_safe(search, to.x - move_offsets[i].dx, to.y - move_offsets[i].dy);
            }
        }
    }
}

/* A set of abilities is a smaller number than any that contains it. */
static void search_all(struct search *search) {
    unsigned held = 0;
    for (search->abilities = 0; search->abilities <= ALL_ABILITIES; search->abilities++) {
        search_forwards(search);
        held |= (unsigned)(search->queued > 0 || search->abilities == 0) << search->abilities;
    }
    while (search->abilities-- > 0) {
        if (has_bit(held, search->abilities)) {
            search_backwards(search);
        }
    }
}

bool reach_search(struct reach *reach, const struct level *level) {
    /* Any scenery that some difficulty has can be in the way. */
    struct game_options options = {DIFFICULTY_LETHAL, .no_enemies = true};
    struct error error;
    size_t cell_count = (size_t)level->grid.width * level->grid.height;
    *reach = (struct reach){game_create(level, &options, &error),
                            calloc(cell_count, sizeof *reach->cells), false};
    struct search search = {reach, &level->grid, .queue = calloc(cell_count, sizeof *search.queue),
                            .pushes = calloc(cell_count, DIRECTION_COUNT * sizeof *search.pushes)};
    bool has_memory = reach->game && reach->cells && search.queue && search.pushes;
    if (has_memory) {
        for (int i = 0; i < level->kind_count; i++) {
            reach->has_exit |= level->kinds[i].is_exit;
        }
        mark_things(reach);
        search_all(&search);
    }
    free(search.queue);
    free(search.pushes);
    return has_memory;
}

void reach_destroy(struct reach *reach) {
    game_destroy(reach->game);
    free(reach->cells);
}
