#include "bot/moves.h"

#include "bot/heights.h"
#include "world/mover.h"

/* The widest scenery that the player's square body gets past, between it and a cell's corner. */
#define SLIM_RADIUS FIXED(1, 10)

_Static_assert(LEAP_CELLS == 2, "the offsets go up to three cells");

// clang-format off
const struct move_offset move_offsets[MOVE_OFFSET_COUNT] = {
    {0, -1}, {0, -2}, {0, -3},  {1, 0}, {2, 0}, {3, 0},
    {0, 1}, {0, 2}, {0, 3},     {-1, 0}, {-2, 0}, {-3, 0},
    {1, -1}, {1, -2}, {2, -1},  {1, 1}, {1, 2}, {2, 1},
    {-1, 1}, {-1, 2}, {-2, 1},  {-1, -1}, {-1, -2}, {-2, -1},
};
// clang-format on

const struct cell_kind *cleared_kind_at(const struct game *game, int x, int y) {
    const struct cell_kind *kind = world_kind_at(&game->world, x, y);
    return cell_kind_can_open(kind) ? &game->world.kinds[kind->opened] : kind;
}

const struct entity *lasting_obstacle_at(const struct game *game, int x, int y) {
    const struct entity *entity = entity_fixed_in_cell(game, x, y);
    return entity && entity->def->health == 0 ? entity : NULL;
}

static bool can_pass(const struct cell_kind *from, const struct cell_kind *to, enum direction way,
                     fixed height, fixed step_up) {
    struct traveller player = {height, step_up, SKY_Z, true, .keys = ALL_ABILITIES | EVENT_KEY_BIT};
    return passage_is_open_between(from, to, way, &player);
}

/* Whether a player on the floor of `from` can lean into a cell, to get round something. */
static bool has_room(const struct game *game, const struct cell_kind *from, int x, int y,
                     enum direction way) {
    return can_pass(from, world_kind_at(&game->world, x, y), way, PLAYER_CROUCHED_HEIGHT,
                    STEP_WALKED);
}

/* Between the cell of any lasting obstacle at (x, y), and its neighbour in `way`. */
static bool can_squeeze(const struct game *game, int x, int y, enum direction way) {
    const struct entity *obstacle = lasting_obstacle_at(game, x, y);
    if (!obstacle) {
        return true;
    }
    const struct cell_kind *kind = world_kind_at(&game->world, x, y);
    for (int turn = 1; turn < DIRECTION_COUNT; turn += 2) {
        enum direction side = (way + turn) % DIRECTION_COUNT;
        int side_x = x + direction_dx(side), side_y = y + direction_dy(side);
        const struct entity *other = lasting_obstacle_at(game, side_x, side_y);
        fixed gap = FIXED_ONE - obstacle->def->radius - (other ? other->def->radius : 0);
        if (gap >= 2 * PLAYER_RADIUS && has_room(game, kind, side_x, side_y, side) &&
            (obstacle->def->radius <= SLIM_RADIUS ||
             has_room(game, kind, side_x + direction_dx(way), side_y + direction_dy(way), side))) {
            return true;
        }
    }
    return false;
}

/* Completes a move from the floor of `from` whose last step, in `way`, ends in (x, y). */
static struct move arrive(const struct game *game, const struct cell_kind *from,
                          const struct cell_kind *to, int x, int y, enum direction way,
                          fixed step_up, struct move move) {
    const struct cell_kind *kind = world_kind_at(&game->world, x, y);
    if (!can_pass(from, to, way, PLAYER_CROUCHED_HEIGHT, step_up)) {
        return (struct move){.kind = MOVE_NONE};
    }
    const struct entity *thing = entity_fixed_in_cell(game, x, y);
    move.barrier = thing && thing->def->health > 0 ? BARRIER_THING
                   : kind->is_cracked              ? BARRIER_CRACKED_WALL
                   : kind->is_push_wall            ? BARRIER_PUSH_WALL
                   : kind->shape == CELL_DOOR      ? BARRIER_DOOR
                                                   : BARRIER_NONE;
    move.way = way;
    move.from_z = from->floor_z;
    move.to_z = to->floor_z;
    move.needs = cell_kind_keys_needed(to) | (kind->is_cracked ? ABILITY_BREACH : 0);
    move.crouches |= !can_pass(from, to, way, PLAYER_HEIGHT, step_up);
    move.is_awkward |= thing && move.barrier != BARRIER_THING;
    return move;
}

static struct move find_step(const struct game *game, const struct cell_kind *from,
                             const struct cell_kind *to, int x, int y, enum direction way) {
    int to_x = x + direction_dx(way), to_y = y + direction_dy(way);
    fixed rise = to->floor_z - from->floor_z;
    struct move move = {.kind = rise > STEP_WALKED    ? MOVE_JUMP
                                : rise < -STEP_WALKED ? MOVE_DROP
                                                      : MOVE_WALK};
    move = arrive(game, from, to, to_x, to_y, way, STEP_JUMPED, move);
    bool is_wall_stuck =
        move.barrier == BARRIER_PUSH_WALL &&
        (world_push_distance(&game->world, to_x, to_y, way) == 0 ||
         lasting_obstacle_at(game, to_x + direction_dx(way), to_y + direction_dy(way)));
    if (move.kind == MOVE_NONE || is_wall_stuck || !can_squeeze(game, x, y, way) ||
        !can_squeeze(game, to_x, to_y, (way + 2) % DIRECTION_COUNT)) {
        return (struct move){.kind = MOVE_NONE};
    }
    return move;
}

/* A cell worth leaping over: it is lower, or it hurts. */
static bool is_gap(fixed from_z, const struct cell_kind *over) {
    return over->shape == CELL_OPEN && !over->is_lift &&
           (over->floor_z < from_z || (over->damage > 0 && over->floor_z == from_z)) &&
           cell_kind_ceiling_z(over) >= from_z + PLAYER_CROUCHED_HEIGHT;
}

struct leap {
    const struct cell_kind *from, *to;
    int to_x, to_y;
    int gaps; /* that it crosses in all */
};

/* Goes on from (x, y) along one axis or the other, always towards the leap's end. */
static struct move continue_leap(const struct game *game, const struct leap *leap, int x, int y,
                                 struct move move) {
    struct move found = {.kind = MOVE_NONE};
    for (enum direction way = NORTH; way < DIRECTION_COUNT && found.kind == MOVE_NONE; way++) {
        int next_x = x + direction_dx(way), next_y = y + direction_dy(way);
        if (direction_dx(way) * (leap->to_x - x) + direction_dy(way) * (leap->to_y - y) <= 0) {
            continue;
        }
        if (next_x == leap->to_x && next_y == leap->to_y) {
            fixed step_up = leap->gaps < LEAP_CELLS ? STEP_JUMPED : STEP_WALKED;
            return can_squeeze(game, next_x, next_y, (way + 2) % DIRECTION_COUNT)
                       ? arrive(game, leap->from, leap->to, next_x, next_y, way, step_up, move)
                       : found;
        }
        const struct cell_kind *over = world_kind_at(&game->world, next_x, next_y);
        if (!is_gap(leap->from->floor_z, over)) {
            continue;
        }
        /* A short gap can be crossed at a crouch, but a longer one needs room to jump. */
        bool is_low = cell_kind_ceiling_z(over) < leap->from->floor_z + PLAYER_HEIGHT;
        bool is_shallow = over->damage == 0 && over->floor_z >= leap->from->floor_z - STEP_WALKED;
        const struct entity *thing = entity_fixed_in_cell(game, next_x, next_y);
        bool is_in_way = thing && thing->at.z + thing->def->height > leap->from->floor_z;
        if (!(is_low && leap->gaps == LEAP_CELLS) &&
            !(is_in_way && !can_squeeze(game, next_x, next_y, way))) {
            struct move further = move;
            further.crouches |= is_low;
            further.is_awkward |= is_low || is_shallow || thing;
            found = continue_leap(game, leap, next_x, next_y, further);
        }
    }
    return found;
}

static struct move find_leap(const struct game *game, const struct cell_kind *from,
                             const struct cell_kind *to, int x, int y, struct move_offset offset) {
    struct leap leap = {from, to, x + offset.dx, y + offset.dy,
                        abs(offset.dx) + abs(offset.dy) - 1};
    struct move move = {MOVE_LEAP, .is_awkward = offset.dx != 0 && offset.dy != 0};
    move = continue_leap(game, &leap, x, y, move);
    move.is_awkward |= move.barrier != BARRIER_NONE;
    return move.barrier == BARRIER_PUSH_WALL ? (struct move){.kind = MOVE_NONE} : move;
}

static bool is_step(struct move_offset offset) {
    return abs(offset.dx) + abs(offset.dy) == 1;
}

static struct move find_between(const struct game *game, const struct cell_kind *from,
                                const struct cell_kind *to, int x, int y,
                                struct move_offset offset) {
    enum direction way = offset.dx > 0   ? EAST
                         : offset.dx < 0 ? WEST
                         : offset.dy > 0 ? SOUTH
                                         : NORTH;
    return is_step(offset) ? find_step(game, from, to, x, y, way)
                           : find_leap(game, from, to, x, y, offset);
}

/* A lift comes to the end that the player stands near. From elsewhere they can only drop onto it.
 */
static bool can_board(fixed from_z, fixed end, const fixed ends[HEIGHT_CHOICES]) {
    fixed other = end == ends[0] ? ends[1] : ends[0];
    return abs(from_z - other) > STEP_JUMPED ? abs(from_z - end) <= STEP_JUMPED || end == ends[0]
                                             : abs(from_z - end) <= abs(from_z - other);
}

/* The easiest move over all the heights that the two floors will have, and the soonest of those.
 * Floors of one sector move together, so each height of one goes with only that of the other. */
static struct move find_by_waiting(const struct game *game, const struct cell_kind *from,
                                   const struct cell_kind *to, int x, int y,
                                   struct move_offset offset) {
    fixed from_z[HEIGHT_CHOICES], to_z[HEIGHT_CHOICES];
    heights_to_come(game, from, from_z);
    heights_to_come(game, to, to_z);
    bool is_one_sector = from->lift == to->lift && (from->is_lift || from->tag == to->tag);
    if (is_one_sector && from->is_lift) {
        from_z[0] = to_z[0] = from->floor_z;
    }
    struct move best = {.kind = MOVE_NONE};
    for (int pair = 0; pair < HEIGHT_CHOICES * HEIGHT_CHOICES && best.kind != MOVE_WALK; pair++) {
        int i = pair / HEIGHT_CHOICES, j = pair % HEIGHT_CHOICES;
        bool is_new = (i == 0 || from_z[i] != from_z[i - 1]) && (j == 0 || to_z[j] != to_z[j - 1]);
        if (is_one_sector ? i != j
                          : !is_new || (to->is_lift && !can_board(from_z[i], to_z[j], to_z))) {
            continue;
        }
        struct cell_kind later_from = heights_apply(game, from, from_z[i]);
        struct cell_kind later_to = heights_apply(game, to, to_z[j]);
        struct move move = find_between(game, &later_from, &later_to, x, y, offset);
        move.is_awkward |= to->is_lift && from_z[i] - to_z[j] > STEP_JUMPED;
        if (move.kind != MOVE_NONE && (best.kind == MOVE_NONE || move.kind < best.kind)) {
            best = move;
        }
    }
    return best;
}

struct move move_find(const struct game *game, int x, int y, struct move_offset offset) {
    const struct cell_kind *from = cleared_kind_at(game, x, y);
    if (from->shape == CELL_WALL || from->shape == CELL_OUTSIDE) {
        return (struct move){.kind = MOVE_NONE};
    }
    const struct cell_kind *to = cleared_kind_at(game, x + offset.dx, y + offset.dy);
    if (to->shape != CELL_OPEN && to->shape != CELL_DOOR) {
        return (struct move){.kind = MOVE_NONE};
    }
    return (from->can_move || to->can_move ? find_by_waiting : find_between)(game, from, to, x, y,
                                                                             offset);
}

/* A bit for each direction in which a leap could start, at any height that the floor will have. */
static unsigned find_gaps(const struct game *game, const struct cell_kind *from, int x, int y) {
    fixed heights[HEIGHT_CHOICES];
    heights_to_come(game, from, heights);
    unsigned gaps = 0;
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
        const struct cell_kind *over =
            world_kind_at(&game->world, x + direction_dx(way), y + direction_dy(way));
        bool is_by_gap = is_gap(from->floor_z, over);
        for (int i = 0; from->can_move && i < HEIGHT_CHOICES; i++) {
            is_by_gap |= is_gap(heights[i], over);
        }
        gaps |= (unsigned)is_by_gap << way;
    }
    return gaps;
}

static unsigned ways_towards(struct move_offset offset) {
    return (offset.dy < 0) << NORTH | (offset.dx > 0) << EAST | (offset.dy > 0) << SOUTH |
           (offset.dx < 0) << WEST;
}

uint32_t moves_find_all(const struct game *game, int x, int y,
                        struct move moves[MOVE_OFFSET_COUNT]) {
    const struct cell_kind *from = cleared_kind_at(game, x, y);
    if (from->shape == CELL_WALL || from->shape == CELL_OUTSIDE) {
        return 0;
    }
    unsigned gaps = find_gaps(game, from, x, y);
    uint32_t possible = 0;
    for (int i = 0; i < MOVE_OFFSET_COUNT; i++) {
        if (is_step(move_offsets[i]) || (gaps & ways_towards(move_offsets[i])) != 0) {
            moves[i] = move_find(game, x, y, move_offsets[i]);
            possible |= (uint32_t)(moves[i].kind != MOVE_NONE) << i;
        }
    }
    return possible;
}

struct cell_position move_end(const struct level *level, int x, int y, struct move_offset offset) {
    tag_id target = level_kind_at(level, x + offset.dx, y + offset.dy)->teleport;
    return target != TAG_NONE && target != level_kind_at(level, x, y)->teleport
               ? level->sectors[target].arrival
               : (struct cell_position){x + offset.dx, y + offset.dy};
}

int entrance_count(const struct level *level, int x, int y) {
    tag_id tag = level_kind_at(level, x, y)->tag;
    bool is_arrival =
        tag != TAG_NONE && level->sectors[tag].arrival.x == x && level->sectors[tag].arrival.y == y;
    return 1 + (is_arrival ? level->sectors[tag].pads.count : 0);
}

struct cell_position entrance_at(const struct level *level, int x, int y, int index) {
    return index == 0 ? (struct cell_position){x, y}
                      : level->sectors[level_kind_at(level, x, y)->tag].pads.at[index - 1];
}
