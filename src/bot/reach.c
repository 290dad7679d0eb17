/* One breadth-first search for each set of abilities that the player can come to hold. Each starts
 * only from where that set is completed, so a key at the foot of a one-way drop opens nothing
 * above it. Whenever one runs out of cells, the events within its reach open more. Then the same
 * again backwards, from the exits. */
#include "bot/reach.h"

#include "bot/consequences.h"
#include "bot/long_jump.h"
#include "world/change.h"
#include "world/mover.h"

struct push {
    int16_t x, y; /* of the wall */
    uint8_t way;
};

struct search {
    struct reach *reach;
    const struct grid *grid;
    unsigned abilities;
    struct cell_position *queue;
    int queued;
    struct consequences *consequences; /* NULL for a level with no events */
    struct jump latest_jump;
    struct push *pushes; /* put off until there is nowhere else to go, as they can block the way */
    int push_count;
};

static bool has_bit(unsigned set, unsigned bit) {
    return (set >> bit & 1) != 0;
}

static void add_abilities(struct reach_cell *cell, unsigned abilities) {
    cell->gives |= abilities;
    for (unsigned held = 0; held <= ALL_ABILITIES; held++) {
        cell->pending |= (unsigned)(has_bit(cell->reached, held) && (cell->gives & ~held) != 0)
                         << (held | cell->gives);
    }
}

/* Only what is there on every difficulty can be relied on. */
static void add_thing(void *context, int index) {
    const struct search *search = context;
    struct reach *reach = search->reach;
    struct game *game = reach->game;
    const struct placed_thing *thing = &game->world.level->things[index];
    struct reach_cell *cell = reach_at(reach, thing->x, thing->y);
    struct entity entity = entity_make(thing->def);
    reach->is_present[index] = true;
    cell->goals |= (unsigned)thing->def->is_boss << REACH_BOSS;
    reach->goals |= cell->reached != 0 ? cell->goals : 0;
    if (level_spawns_later(game->world.level, thing) && thing_is_in_game(game, thing)) {
        entity_place(game, index);
    }
    if (thing->min_difficulty > DIFFICULTY_EASY) {
        return;
    }
    add_abilities(cell, abilities_given_by(&entity) & ~reach->options.withheld_keys);
    for (int course = 0; entity_is_explosive(&entity) && course < COURSE_COUNT; course++) {
        _Static_assert(BREACH_CELLS == 1, "a blast breaks the walls in the eight cells round it");
        world_breach_wall(&game->world, thing->x + course_dx(course), thing->y + course_dy(course));
    }
}

/* A cell that adds to the abilities is left for the search that has them too. */
static void enter(struct search *search, int x, int y) {
    struct reach_cell *cell = reach_at(search->reach, x, y);
    if (has_bit(cell->reached, search->abilities) || (cell->needs & ~search->abilities) != 0) {
        return;
    }
    cell->reached |= 1U << search->abilities;
    for (unsigned left = cell->goals & ~search->reach->goals; left != 0; left &= left - 1) {
        search->reach->goal_jumps[__builtin_ctz(left)] = search->latest_jump;
    }
    search->reach->goals |= cell->goals;
    if ((cell->gives & ~search->abilities) != 0) {
        cell->pending |= 1U << (search->abilities | cell->gives);
    } else {
        search->queue[search->queued++] = (struct cell_position){x, y};
    }
}

static uint32_t find_allowed_moves(const struct reach *reach, int x, int y,
                                   struct move moves[MOVE_OFFSET_COUNT]) {
    uint32_t possible = moves_find_all(reach->game, x, y, moves), allowed = possible;
    for (uint32_t left = possible; left != 0; left &= left - 1) {
        int i = __builtin_ctz(left);
        reach_at(reach, x + move_offsets[i].dx, y + move_offsets[i].dy)->needs = moves[i].needs;
        allowed ^= (uint32_t)(reach->options.jumping == JUMPS_NONE && moves[i].kind >= MOVE_JUMP)
                   << i;
    }
    return allowed;
}

static void find_moves(struct search *search, int x, int y) {
    struct reach_cell *cell = reach_at(search->reach, x, y);
    struct move moves[MOVE_OFFSET_COUNT];
    cell->moves = find_allowed_moves(search->reach, x, y, moves);
    cell->has_moves = true;
    for (uint32_t left = cell->moves; left != 0; left &= left - 1) {
        int i = __builtin_ctz(left);
        struct push target = {x + move_offsets[i].dx, y + move_offsets[i].dy, moves[i].way};
        struct reach_cell *to = reach_at(search->reach, target.x, target.y);
        if (moves[i].barrier == BARRIER_PUSH_WALL && !has_bit(to->pushes, target.way)) {
            to->pushes |= 1U << target.way;
            search->pushes[search->push_count++] = target;
        }
        if (moves[i].barrier == BARRIER_PUSH_WALL || has_bit(to->plugged, target.way)) {
            cell->moves ^= 1U << i;
        }
    }
    cell->moves |= cell->event_moves;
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
        struct cell_position to =
            move_end(search->reach->game->world.level, x, y, move_offsets[__builtin_ctz(left)]);
        enter(search, to.x, to.y);
    }
}

static void review_moves(void *context, int x, int y) {
    struct search *search = context;
    struct reach_cell *cell = reach_at(search->reach, x, y);
    struct move moves[MOVE_OFFSET_COUNT];
    for (uint32_t left = find_allowed_moves(search->reach, x, y, moves); left != 0;
         left &= left - 1) {
        int i = __builtin_ctz(left);
        const struct reach_cell *to =
            reach_at(search->reach, x + move_offsets[i].dx, y + move_offsets[i].dy);
        cell->event_moves |=
            (uint32_t)(moves[i].barrier != BARRIER_PUSH_WALL && !has_bit(to->plugged, moves[i].way))
            << i;
    }
    cell->moves |= cell->has_moves ? cell->event_moves : 0;
    if (has_bit(cell->reached, search->abilities) && (cell->gives & ~search->abilities) == 0) {
        leave(search, x, y);
    }
}

/* Makes one to a cell that nothing else has led to. False if there is none. */
static bool jump_far(struct search *search, struct cell_position from) {
    const struct game *game = search->reach->game;
    const int side = 2 * LONG_JUMP_CELLS + 1;
    if (!long_jump_can_start(game, from.x, from.y) ||
        world_kind_at(&game->world, from.x, from.y)->is_exit) {
        return false;
    }
    for (int i = 0; i < side * side; i++) {
        struct move_offset offset = {i % side - LONG_JUMP_CELLS, i / side - LONG_JUMP_CELLS};
        struct cell_position to = {from.x + offset.dx, from.y + offset.dy};
        /* Most cells are ruled out here, which is cheap. */
        if (!grid_contains(search->grid, to.x, to.y) ||
            has_bit(reach_at(search->reach, to.x, to.y)->reached, search->abilities) ||
            world_kind_at(&game->world, to.x, to.y)->shape != CELL_OPEN) {
            continue;
        }
        struct cell_position end = move_end(game->world.level, from.x, from.y, offset);
        const struct reach_cell *cell = reach_at(search->reach, end.x, end.y);
        if (!has_bit(cell->reached, search->abilities) && (cell->needs & ~search->abilities) == 0 &&
            long_jump_is_possible(game, from, to)) {
            search->latest_jump = (struct jump){from, to};
            enter(search, end.x, end.y);
            return true;
        }
    }
    return false;
}

static void push_wall(struct search *search, struct push wall) {
    struct world *world = &search->reach->game->world;
    int dx = direction_dx(wall.way), dy = direction_dy(wall.way);
    int distance = world_push_distance(world, wall.x, wall.y, wall.way);
    if (distance > 0 &&
        lasting_obstacle_at(search->reach->game, wall.x + distance * dx, wall.y + distance * dy)) {
        distance--;
    }
    int rest_x = wall.x + distance * dx, rest_y = wall.y + distance * dy;
    struct reach_cell *rest = reach_at(search->reach, rest_x, rest_y);
    /* With a choice of sides, the player can push it out of whichever way they mean to go. */
    if (distance > 0 && rest->reached == 0 &&
        reach_at(search->reach, wall.x, wall.y)->pushes == 1U << wall.way) {
        rest->plugged |= 1U << wall.way;
        add_abilities(reach_at(search->reach, rest_x - dx, rest_y - dy), rest->gives);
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
        struct cell_position at = reach_pickup_position(search->reach, &level->things[i]);
        if (has_bit(reach_at(search->reach, at.x, at.y)->pending, search->abilities)) {
            enter(search, at.x, at.y);
        }
    }
    /* Long jumps come last, so that the one that leads to a goal is one that was needed. */
    for (int head = 0, jumped = 0, followed = 0;;) {
        if (head < search->queued) {
            struct cell_position cell = search->queue[head++];
            leave(search, cell.x, cell.y);
        } else if (search->push_count > 0) {
            push_wall(search, search->pushes[--search->push_count]);
        } else if (search->consequences && followed < search->queued) {
            bool has_changed = consequences_follow(search->consequences, search->abilities);
            followed = has_changed ? 0 : head;
            jumped = has_changed ? 0 : jumped;
        } else if (search->reach->options.jumping == JUMPS_LONGEST && jumped < search->queued) {
            jumped += !jump_far(search, search->queue[jumped]);
        } else {
            break;
        }
    }
}

static void mark_safe(struct search *search, int x, int y) {
    reach_at(search->reach, x, y)->safe |= 1U << search->abilities;
    search->queue[search->queued++] = (struct cell_position){x, y};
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
        struct cell_position to = search->queue[head];
        for (int i = reach_origin_count(search->reach, to.x, to.y); i-- > 0;) {
            struct cell_position at;
            const struct reach_cell *from = reach_find_origin(search->reach, to.x, to.y, i, &at)
                                                ? reach_at(search->reach, at.x, at.y)
                                                : NULL;
            if (from && has_bit(from->reached & ~from->safe, search->abilities) &&
                (from->gives & ~search->abilities) == 0) {
                mark_safe(search, at.x, at.y);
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
    struct reach_options options = search->reach->options;
    if (options.jumping != JUMPS_EASY || options.withheld_keys != 0) {
        return;
    }
    if (search->consequences) {
        consequences_time_escapes(search->consequences);
    }
    while (search->abilities-- > 0) {
        if (has_bit(held, search->abilities)) {
            search_backwards(search);
        }
    }
}

static void mark_level(struct search *search, const struct level *level) {
    struct reach *reach = search->reach;
    mechanisms_clear(reach->game);
    for (int y = 0; y < level->grid.height; y++) {
        for (int x = 0; x < level->grid.width; x++) {
            const struct cell_kind *kind = level_kind_at(level, x, y);
            reach->has_exit |= kind->is_exit;
            reach_at(reach, x, y)->goals = (kind->is_exit && !kind->is_secret_exit) << REACH_EXIT;
        }
    }
    for (int i = 0; i < level->thing_count; i++) {
        if (!level_spawns_later(level, &level->things[i])) {
            add_thing(search, i);
        }
    }
}

bool reach_search(struct reach *reach, const struct level *level, struct reach_options options) {
    /* Any scenery that some difficulty has can be in the way. */
    struct game_options game_options = {DIFFICULTY_COUNT - 1, .no_enemies = true};
    struct error error;
    size_t cell_count = (size_t)level->grid.width * level->grid.height;
    *reach =
        (struct reach){game_create(level, &game_options, &error), options,
                       calloc(cell_count, sizeof *reach->cells),
                       .is_present = calloc(level->thing_count + 1, sizeof *reach->is_present),
                       .shortfalls = calloc(level->action_count + 1, sizeof *reach->shortfalls)};
    struct search search = {reach, &level->grid, .queue = calloc(cell_count, sizeof *search.queue),
                            .pushes = calloc(cell_count, DIRECTION_COUNT * sizeof *search.pushes)};
    bool has_memory = reach->game && reach->cells && reach->is_present && reach->shortfalls &&
                      search.queue && search.pushes;
    if (has_memory && level->action_count > 0) {
        search.consequences = consequences_create(
            reach, (struct consequence_observer){review_moves, add_thing, &search});
        has_memory = search.consequences != NULL;
    }
    if (has_memory) {
        mark_level(&search, level);
        search_all(&search);
    }
    consequences_destroy(search.consequences);
    free(search.queue);
    free(search.pushes);
    return has_memory;
}

void reach_destroy(struct reach *reach) {
    game_destroy(reach->game);
    free(reach->cells);
    free(reach->is_present);
    free(reach->shortfalls);
}
