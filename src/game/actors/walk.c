#include "game/actors/actor.h"
#include "game/emit.h"
#include "world/mover.h"

#define CLIMB_SPEED SPEED(35)
#define NEAREST_TELEPORT FIXED(5, 1)
#define ONE_OVER_ROOT_TWO FIXED(707, 1000)

enum {
    PATROL_CELLS = 4,   /* either side of its post */
    TELEPORT_CELLS = 9, /* the furthest from the player, along each axis */
    TELEPORT_TRIES = 16,
};

void actors_forget_paths(struct game *game) {
    for (int gait = 0; gait < GAIT_COUNT; gait++) {
        flood_clear(&game->paths[gait]);
    }
}

/* Enemies open the doors that the player has the keys to. */
static struct traveller traveller_of(const struct game *game, const struct entity *actor) {
    static const struct traveller travellers[GAIT_COUNT] = {
        [GAIT_WALK] = {.height = FIXED(85, 100), .step_up = STEP_WALKED, .step_down = STEP_JUMPED},
        [GAIT_SCUTTLE] = {.height = FIXED_HALF, .step_up = STEP_JUMPED, .step_down = FIXED(2, 1)},
        [GAIT_FLY] = {.height = FIXED(40, 100), .step_up = FIXED(4, 1), .step_down = FIXED(4, 1)},
        [GAIT_STOMP] = {.height = FIXED(13, 10), .step_up = STEP_JUMPED, .step_down = STEP_JUMPED},
        [GAIT_FLOAT] = {.height = FIXED(3, 2), .step_up = FIXED(4, 1), .step_down = FIXED(4, 1)},
    };
    struct traveller traveller = travellers[actor->def->gait];
    traveller.opens_doors = true;
    traveller.avoids_damage = !gait_is_airborne(actor->def->gait);
    traveller.keys = inventory_keys(&game->player.inventory);
    return traveller;
}

static bool can_enter(const struct game *game, int x, int y, enum direction way,
                      const struct traveller *traveller) {
    return !entity_in_cell(game, x + direction_dx(way), y + direction_dy(way)) &&
           passage_is_open(&game->world, x, y, way, traveller);
}

/* One way round a corner, which no door may be part of, nor the edge of a floor that can move. */
static bool can_turn_corner(const struct game *game, int x, int y, enum direction first,
                            enum direction second, const struct traveller *traveller) {
    int corner_x = x + direction_dx(first), corner_y = y + direction_dy(first);
    const struct cell_kind *corner = world_kind_at(&game->world, corner_x, corner_y);
    return can_enter(game, x, y, first, traveller) && corner->shape == CELL_OPEN &&
           (!corner->can_move || corner == world_kind_at(&game->world, x, y)) &&
           can_enter(game, corner_x, corner_y, second, traveller);
}

static bool try_course(struct game *game, struct entity *actor, int course,
                       const struct traveller *traveller) {
    int x = actor->cell_x, y = actor->cell_y;
    enum direction left = course / 2, right = (course + 1) / 2 % DIRECTION_COUNT;
    bool is_open = left == right ? can_enter(game, x, y, left, traveller)
                                 : can_turn_corner(game, x, y, left, right, traveller) &&
                                       can_turn_corner(game, x, y, right, left, traveller);
    if (!is_open) {
        return false;
    }
    actor->course = course;
    actor->progress = 1;
    entity_locate(actor);
    entity_hold_cells(game, actor, true);
    return true;
}

static int course_to_target(const struct game *game, const struct entity *actor) {
    return course_nearest(point_bearing(actor->at, actor_target(game, actor).eye));
}

/* Only the way to the player is asked for often enough to be kept. */
static struct flood *flood_to_target(struct game *game, const struct entity *actor) {
    struct target target = actor_target(game, actor);
    struct flood *flood = target.entity ? &game->scratch : &game->paths[actor->def->gait];
    int goal_x = fixed_floor(target.eye.x), goal_y = fixed_floor(target.eye.y);
    if (target.entity || !flood_has_goal(flood, goal_x, goal_y)) {
        flood_start(flood, goal_x, goal_y, traveller_of(game, actor));
    }
    return flood;
}

bool actor_step_towards_target(struct game *game, struct entity *actor) {
    static const int turns[COURSE_COUNT] = {0, 1, 7, 2, 6, 3, 5, 4}; /* the straightest first */
    struct flood *flood = flood_to_target(game, actor);
    struct traveller traveller = traveller_of(game, actor);
    int steps = flood_steps(flood, game, actor->cell_x, actor->cell_y, true);
    int direct = course_to_target(game, actor);
    if (steps == FLOOD_UNREACHED) {
        return actor->sees_target && try_course(game, actor, direct, &traveller);
    }
    for (int i = 0; i < COURSE_COUNT; i++) {
        int course = (direct + turns[i]) % COURSE_COUNT;
        int x = actor->cell_x + course_dx(course), y = actor->cell_y + course_dy(course);
        if (flood_known_steps(flood, x, y) < steps && try_course(game, actor, course, &traveller)) {
            return true;
        }
    }
    return false;
}

/* For steps taken idly: no doors, and no drops that cannot be climbed back. */
static struct traveller idle_traveller_of(const struct game *game, const struct entity *actor) {
    struct traveller traveller = traveller_of(game, actor);
    traveller.step_down = traveller.step_up;
    traveller.opens_doors = false;
    return traveller;
}

bool actor_step_round_target(struct game *game, struct entity *actor) {
    struct traveller traveller = idle_traveller_of(game, actor);
    int aside = random_between(&game->random, 0, 1) ? 2 : 6;
    int course = (course_to_target(game, actor) + aside) % COURSE_COUNT;
    return try_course(game, actor, course, &traveller) ||
           try_course(game, actor, course_opposite(course), &traveller);
}

bool actor_step_on_patrol(struct game *game, struct entity *actor) {
    struct traveller traveller = idle_traveller_of(game, actor);
    int x = actor->cell_x + course_dx(actor->course), y = actor->cell_y + course_dy(actor->course);
    if (abs(x - actor->post_x) + abs(y - actor->post_y) <= PATROL_CELLS &&
        world_kind_at(&game->world, x, y)->damage == 0 &&
        try_course(game, actor, actor->course, &traveller)) {
        return true;
    }
    actor->course = course_opposite(actor->course);
    return false;
}

/* It could have walked there, so it never leaves its arena. */
static bool can_teleport_to(struct game *game, const struct entity *actor, int x, int y) {
    const struct cell_kind *kind = world_kind_at(&game->world, x, y);
    struct point3 target = actor_target(game, actor).eye;
    struct point3 eye = {cell_centre(x), cell_centre(y),
                         entity_resting_z(game, actor, x, y) + actor->def->height * 2 / 3};
    return grid_contains(&game->world.grid, x, y) && kind->shape == CELL_OPEN && !kind->can_move &&
           kind->damage == 0 && cell_kind_ceiling_z(kind) - kind->floor_z >= actor->def->height &&
           !entity_in_cell(game, x, y) && !point_is_within(eye, target, NEAREST_TELEPORT) &&
           !point_is_within(eye, player_eye(&game->player), FIXED(2, 1)) &&
           sight_is_clear(&game->world, eye, target) &&
           flood_steps(flood_to_target(game, actor), game, x, y, true) <= 2 * TELEPORT_CELLS;
}

void actor_teleport(struct game *game, struct entity *actor) {
    struct point3 target = actor_target(game, actor).eye;
    for (int i = 0; actor->def->can_move && i < TELEPORT_TRIES; i++) {
        int x =
            fixed_floor(target.x) + random_between(&game->random, -TELEPORT_CELLS, TELEPORT_CELLS);
        int y =
            fixed_floor(target.y) + random_between(&game->random, -TELEPORT_CELLS, TELEPORT_CELLS);
        if (can_teleport_to(game, actor, x, y)) {
            effect_start(game, game_defs(game)->teleport, entity_middle(actor));
            entity_hold_cells(game, actor, false);
            actor->cell_x = x;
            actor->cell_y = y;
            actor->progress = 0;
            actor->at.z = entity_resting_z(game, actor, x, y);
            entity_locate(actor);
            actor->previous = actor->at;
            entity_hold_cells(game, actor, true);
            effect_start(game, game_defs(game)->teleport,
                         point_lerp(entity_middle(actor), target, FIXED(1, 16)));
            emit_sound(game, SOUND_TELEPORT, actor->at);
            return;
        }
    }
}

/* Opens the door in a cell, if there is one, and says whether the way is clear yet. */
static bool get_past_door(struct game *game, int x, int y) {
    if (!world_door_is_in_way(&game->world, x, y)) {
        return true;
    }
    if (world_open_door(&game->world, x, y, inventory_keys(&game->player.inventory)) ==
        DOOR_STARTS_OPENING) {
        emit_cell_sound(game, SOUND_DOOR_OPEN, x, y);
    }
    return false;
}

/* It climbs before the edge between two cells, and drops after it. */
fixed actor_ground_z(const struct game *game, const struct entity *actor) {
    fixed here = entity_resting_z(game, actor, actor->cell_x, actor->cell_y);
    fixed there = entity_resting_z(game, actor, actor->cell_x + course_dx(actor->course),
                                   actor->cell_y + course_dy(actor->course));
    return actor->progress < FIXED(1, 4)   ? here
           : actor->progress < FIXED(3, 4) ? int_max(here, there)
                                           : there;
}

/* False while it must wait. */
static bool follow_ground(const struct game *game, struct entity *actor) {
    fixed goal = actor_ground_z(game, actor);
    actor->at.z = approach(actor->at.z, goal, CLIMB_SPEED);
    return abs(actor->at.z - goal) <= STEP_WALKED;
}

static bool bumps_into_player(const struct game *game, const struct entity *actor) {
    struct body body = player_body(&game->player);
    struct point3 player = player_eye(&game->player);
    return entity_touches_body(actor, &body) && point_distance_squared(actor->at, player) <
                                                    point_distance_squared(actor->previous, player);
}

/* A floor has moved, or a door has been locked, since it set out. */
static bool is_way_cut(const struct game *game, const struct entity *actor, int next_x,
                       int next_y) {
    const struct cell_kind *here = world_kind_at(&game->world, actor->cell_x, actor->cell_y);
    const struct cell_kind *next = world_kind_at(&game->world, next_x, next_y);
    if (actor->progress >= FIXED(1, 4) ||
        !(here->can_move || next->can_move || next->door_control == DOOR_HELD_SHUT)) {
        return false;
    }
    struct traveller traveller = traveller_of(game, actor);
    return !passage_is_open_between(here, next, actor->course / 2, &traveller);
}

static void turn_back(struct entity *actor, int next_x, int next_y) {
    actor->cell_x = next_x;
    actor->cell_y = next_y;
    actor->course = course_opposite(actor->course);
    actor->progress = FIXED_ONE - actor->progress;
}

void actor_walk(struct game *game, struct entity *actor, fixed speed) {
    int next_x = actor->cell_x + course_dx(actor->course);
    int next_y = actor->cell_y + course_dy(actor->course);
    if (is_way_cut(game, actor, next_x, next_y)) {
        turn_back(actor, next_x, next_y);
        return;
    }
    if (!get_past_door(game, next_x, next_y) || !follow_ground(game, actor)) {
        return;
    }
    fixed before = actor->progress;
    actor->progress += actor->course % 2 ? fixed_mul(speed, ONE_OVER_ROOT_TWO) : speed;
    actor->progress = int_min(actor->progress, FIXED_ONE);
    entity_locate(actor);
    if (bumps_into_player(game, actor)) {
        actor->progress = before;
        entity_locate(actor);
    } else if (actor->progress == FIXED_ONE) {
        entity_hold_cells(game, actor, false);
        actor->cell_x = next_x;
        actor->cell_y = next_y;
        actor->at.z = entity_resting_z(game, actor, next_x, next_y);
        actor->progress = 0;
        entity_hold_cells(game, actor, true);
    }
}
