#include "bot/terrain.h"

#include "world/mover.h"

#define CLEARANCE FIXED(3, 10) /* the player's radius and a margin */
#define LINE_STEP FIXED(1, 4)

struct abilities abilities_of(const struct inventory *inventory) {
    return (struct abilities){inventory_keys(inventory), inventory->has_weapon[WEAPON_BREACHER]};
}

static const struct cell_kind *cleared_kind(const struct game *game, int x, int y) {
    const struct cell_kind *kind = world_kind_at(&game->world, x, y);
    return cell_kind_can_open(kind) ? &game->world.kinds[kind->opened] : kind;
}

fixed terrain_floor_z(const struct game *game, int x, int y) {
    return cleared_kind(game, x, y)->floor_z;
}

static bool is_gap(const struct cell_kind *from, const struct cell_kind *over) {
    return over->shape == CELL_OPEN &&
           (over->floor_z < from->floor_z - STEP_WALKED ||
            (over->damage > 0 && over->floor_z <= from->floor_z)) &&
           cell_kind_ceiling_z(over) >= from->floor_z + PLAYER_HEIGHT;
}

bool terrain_is_gap(const struct game *game, int x, int y, enum direction way) {
    return is_gap(cleared_kind(game, x, y),
                  world_kind_at(&game->world, x + direction_dx(way), y + direction_dy(way)));
}

/* False for one that the player cannot remove. */
static bool find_barrier(const struct game *game, struct abilities abilities, int x, int y,
                         enum direction way, enum barrier *barrier) {
    const struct cell_kind *kind = world_kind_at(&game->world, x, y);
    const struct entity *prop = entity_fixed_in_cell(game, x, y);
    *barrier = prop                       ? BARRIER_THING
               : kind->is_cracked         ? BARRIER_CRACKED_WALL
               : kind->is_push_wall       ? BARRIER_PUSH_WALL
               : kind->shape == CELL_DOOR ? BARRIER_DOOR
                                          : BARRIER_NONE;
    switch (*barrier) {
    case BARRIER_THING:
        return species_of(prop->kind)->health > 0;
    case BARRIER_CRACKED_WALL:
        return abilities.can_breach;
    case BARRIER_PUSH_WALL:
        return world_push_distance(&game->world, x, y, way) > 0 &&
               !entity_fixed_in_cell(game, x + direction_dx(way), y + direction_dy(way));
    default:
        return true;
    }
}

static enum move_kind kind_of_move(fixed rise, int length) {
    return length > 1            ? MOVE_LEAP
           : rise > STEP_WALKED  ? MOVE_JUMP
           : rise < -STEP_WALKED ? MOVE_DROP
                                 : MOVE_WALK;
}

static int cost_in_cells(struct move move, int length, const struct cell_kind *to) {
    /* Push walls are dear, so that it finds no secret that the level does not depend on. */
    static const int barrier_costs[] = {0, 1, 100, 8, 10};
    static const int move_costs[] = {0, 0, 1, 2, 4};
    int hazard = to->damage > 0 ? 4 + to->damage / 2 : 0;
    return length + move_costs[move.kind] + barrier_costs[move.barrier] + move.crouches + hazard;
}

struct move terrain_move(const struct game *game, struct abilities abilities, int x, int y,
                         enum direction way, int length) {
    const struct move none = {MOVE_NONE, BARRIER_NONE, false, 0};
    const struct cell_kind *from = cleared_kind(game, x, y);
    for (int i = 1; i <= length; i++) {
        x += direction_dx(way);
        y += direction_dy(way);
        if (i < length && (!is_gap(from, world_kind_at(&game->world, x, y)) ||
                           entity_fixed_in_cell(game, x, y))) {
            return none;
        }
    }
    const struct cell_kind *to = cleared_kind(game, x, y);
    struct traveller player = {PLAYER_CROUCHED_HEIGHT,
                               length < MAX_MOVE_CELLS ? STEP_JUMPED : STEP_WALKED, SKY_Z, true,
                               abilities.keys};
    struct move move = {.kind = kind_of_move(to->floor_z - from->floor_z, length)};
    if ((from->shape != CELL_OPEN && from->shape != CELL_DOOR && from->shape != CELL_GRATE) ||
        !passage_is_open_between(from, to, way, &player) ||
        !find_barrier(game, abilities, x, y, way, &move.barrier) ||
        (move.kind == MOVE_LEAP && move.barrier != BARRIER_NONE)) {
        return none;
    }
    player.height = PLAYER_HEIGHT;
    move.crouches = !passage_is_open_between(from, to, way, &player);
    move.cost = CELL_COST * cost_in_cells(move, length, to);
    return move;
}

bool terrain_is_plain_cell(const struct game *game, int x, int y, fixed z) {
    cell_code cell = world_cell(&game->world, x, y);
    const struct cell_kind *kind = world_kind(&game->world, cell);
    /* A door that the player is already in cannot close. */
    struct body body = player_body(&game->player);
    bool is_held_open =
        world_door_gap(&game->world, cell) == FIXED_ONE && body_touches_cell(&body, x, y);
    return (kind->shape == CELL_OPEN || is_held_open) &&
           !world_mover(&game->world, cell, MOVER_WALL) && kind->damage == 0 &&
           abs(kind->floor_z - z) <= STEP_WALKED &&
           cell_kind_ceiling_z(kind) >= int_max(z, kind->floor_z) + PLAYER_HEIGHT &&
           !entity_fixed_in_cell(game, x, y);
}

bool terrain_is_plain_line(const struct game *game, struct point3 to) {
    struct point3 from = player_eye(&game->player);
    fixed z = game->player.feet_z;
    int steps = point_distance(from, to) / LINE_STEP + 1;
    for (int step = 1; step <= steps; step++) {
        struct point3 at = point_lerp(from, to, FIXED(step, steps));
        /* The player may start with less margin than that. */
        fixed reach = step == 1 ? PLAYER_RADIUS / 2 : CLEARANCE;
        for (int corner = 1; corner < COURSE_COUNT; corner += 2) {
            if (!terrain_is_plain_cell(game, fixed_floor(at.x + course_dx(corner) * reach),
                                       fixed_floor(at.y + course_dy(corner) * reach), z)) {
                return false;
            }
        }
        z = terrain_floor_z(game, fixed_floor(at.x), fixed_floor(at.y));
    }
    return true;
}
