#include "bot/pilot/fight.h"

#include "bot/pilot/terrain.h"
#include "bot/pilot/traits.h"
#include "game/combat/shot.h"

#define ENGAGE_RANGE FIXED(17, 1)
#define AMBUSH_RANGE FIXED(12, 1) /* of an enemy that has not noticed the player */
#define DODGE_SPEED SPEED(50)
#define DODGE_LENGTH FIXED(1, 1)

enum {
    PATIENCE_TICKS = 4 * TICKS_PER_SECOND,
    IGNORE_TICKS = 5 * TICKS_PER_SECOND,
    DODGE_TICKS = 6, /* between decisions */
    REACTION_TICKS = 12,
    FORESIGHT_TICKS = 45,
    TOLERABLE_DANGER = 50,
    STAND_STILL = COURSE_COUNT,
};

/* In tiles, more or less: the least comes first. */
static fixed target_rank(const struct fight *fight, const struct game *game,
                         const struct entity *enemy) {
    struct point3 eye = player_eye(&game->player);
    angle turn = angle_apart(game->player.pose.heading, point_bearing(eye, enemy->at));
    fixed rank = point_distance(eye, enemy->at) + (fixed)(turn >> 13);
    rank += enemy->state == ENTITY_UNAWARE || enemy->def->is_boss ? FIXED(8, 1) : 0;
    rank -= thing_fights_hand_to_hand(enemy->def) ? FIXED(2, 1) : 0;
    return enemy == fight->target ? rank - FIXED(3, 1) : rank;
}

static bool is_worth_shooting(const struct fight *fight, const struct game *game,
                              const struct entity *enemy) {
    struct point3 eye = player_eye(&game->player);
    if (!entity_is_live_enemy(enemy) || (enemy == fight->ignored && fight->ignored_ticks > 0) ||
        !point_is_within(eye, enemy->at, ENGAGE_RANGE)) {
        return false;
    }
    angle turn = angle_apart(game->player.pose.heading, point_bearing(eye, enemy->at));
    return enemy->state != ENTITY_UNAWARE ||
           (point_is_within(eye, enemy->at, AMBUSH_RANGE) && turn < ANGLE_DEGREES(60));
}

static void lose_patience(struct fight *fight, const struct entity *target) {
    count_down(&fight->ignored_ticks);
    if (!target) {
        return;
    }
    bool is_fruitless = target->health == fight->target_health;
    fight->target_health = target->health;
    fight->fruitless_ticks = is_fruitless ? fight->fruitless_ticks + 1 : 0;
    if (fight->fruitless_ticks > PATIENCE_TICKS) {
        fight->fruitless_ticks = 0;
        fight->ignored = target;
        fight->ignored_ticks = IGNORE_TICKS;
    }
}

bool fight_find_target(struct fight *fight, const struct game *game) {
    const struct entity *best = NULL;
    fixed best_rank = INT32_MAX;
    for (int i = 0; i < game->entity_count; i++) {
        const struct entity *enemy = &game->entities[i];
        fixed rank =
            is_worth_shooting(fight, game, enemy) ? target_rank(fight, game, enemy) : INT32_MAX;
        struct point3 mark;
        if (rank < best_rank && shot_find_mark(game, player_eye(&game->player), enemy, &mark)) {
            best = enemy;
            best_rank = rank;
            fight->mark = mark;
        }
    }
    count_down(&fight->reaction_ticks);
    if (best && !fight->target) {
        fight->reaction_ticks = REACTION_TICKS;
    }
    fight->target = best;
    lose_patience(fight, best);
    return best != NULL;
}

/* How much it likes a weapon against a target. */
static int weapon_merit(const struct inventory *inventory, const struct weapon_def *weapon,
                        const struct entity *target, fixed distance) {
    if (!inventory_can_fire(inventory, weapon)) {
        return 0;
    }
    if (weapon_is_explosive(weapon)) {
        bool has_spare = !weapon->ammo || inventory->ammo[weapon->ammo->base.index] > 1;
        return has_spare && target->health >= 80 && distance > FIXED(4, 1) &&
                       distance < FIXED(10, 1)
                   ? 10
                   : 0;
    }
    if (weapon->pellets > 1) {
        return distance < FIXED(4, 1) ? 8 : distance < FIXED(7, 1) ? 5 : 1;
    }
    return weapon->ammo ? 7 : 4;
}

static const struct weapon_def *choose_weapon(const struct game *game, const struct entity *target,
                                              fixed distance) {
    const struct defs *defs = game_defs(game);
    int best = FIRST_WEAPON, best_merit = 0;
    for (int i = 0; i < defs->counts[DEF_WEAPON]; i++) {
        int merit = weapon_merit(&game->player.inventory, &defs->weapons[i], target, distance);
        merit += merit > 0 && i == game->player.gun.wanted ? 2 : 0; /* switching takes time */
        if (merit > best_merit) {
            best = i;
            best_merit = merit;
        }
    }
    return &defs->weapons[best];
}

/* Whether a shot now could set off a barrel, or a charge, close enough to hurt. */
static bool is_reckless(const struct game *game, const struct entity *aimed_at) {
    struct point3 eye = player_eye(&game->player);
    if (weapon_is_explosive(game_weapon_in_hand(game))) {
        for (int side = -1; side <= 1; side++) {
            struct aim aim = aim_between(eye, aimed_at->at);
            aim.heading = game->player.pose.heading + side * ANGLE_DEGREES(5);
            aim.slope = game->player.pose.pitch;
            if (!sight_is_clear(&game->world, eye, point_along(eye, aim, BLAST_RANGE))) {
                return true;
            }
        }
    } else if (!entity_is_explosive(aimed_at)) {
        return false;
    }
    return point_is_within(eye, aimed_at->at, BLAST_RANGE + PLAYER_RADIUS);
}

void fight_shoot(const struct fight *fight, struct steering *steering) {
    const struct game *game = steering->game;
    const struct player *player = &game->player;
    fixed distance = point_distance(player_eye(player), fight->mark);
    const struct weapon_def *weapon = choose_weapon(game, fight->target, distance);
    /* Turning lags, so it leads by what the two of them move meanwhile. */
    const struct entity *target = fight->target;
    struct point3 lead = fight->mark;
    lead.x += 3 * (target->at.x - target->previous.x - player->velocity.x);
    lead.y += 3 * (target->at.y - target->previous.y - player->velocity.y);
    steering_shoot_at(steering, lead, weapon, false);

    const struct entity *aimed_at = shot_assist(game).target;
    bool is_steady =
        !weapon_is_automatic(weapon) || fixed_mul(player->gun.spread, distance) < FIXED(3, 5);
    if (aimed_at && is_steady && fight->reaction_ticks == 0 &&
        game_weapon_in_hand(game) == weapon && !is_reckless(game, aimed_at)) {
        steering->command.buttons |= COMMAND_FIRE;
    }
    if (distance > FIXED(8, 1)) {
        steering->command.buttons |= COMMAND_RAISE;
    }
}

/* How near a shot would pass to a player who heads for `spot` and stays there. */
static fixed closest_approach(const struct projectile *shot, struct point3 eye,
                              struct point3 spot) {
    int64_t closest = INT64_MAX;
    for (int tick = 2; tick <= FORESIGHT_TICKS; tick += 2) {
        struct point3 at = {shot->at.x + tick * shot->velocity.x,
                            shot->at.y + tick * shot->velocity.y, 0};
        fixed covered = int_clamp((tick - 3) * DODGE_SPEED, 0, DODGE_LENGTH);
        int64_t squared = point_distance_squared(at, point_lerp(eye, spot, covered));
        closest = squared < closest ? squared : closest;
    }
    return (fixed)int_sqrt((uint64_t)closest);
}

static int danger_from_shots(const struct game *game, struct point3 spot) {
    int danger = 0;
    for (int i = 0; i < MAX_PROJECTILES; i++) {
        const struct projectile *shot = &game->projectiles[i];
        if (shot->ticks_left > 0 && shot->is_hostile) {
            bool explodes = shot->def->blast.radius > 0;
            fixed margin = explodes ? FIXED(9, 10) : FIXED(6, 10);
            fixed depth = margin - closest_approach(shot, player_eye(&game->player), spot);
            danger += fixed_mul(explodes ? 500 : 400, int_clamp(depth, 0, margin / 2));
        }
    }
    return danger;
}

bool fight_allows_going_to(const struct game *game, struct point3 point) {
    struct point3 eye = player_eye(&game->player);
    struct aim towards = {point_bearing(eye, point), 0};
    return danger_from_shots(game, point_along(eye, towards, DODGE_LENGTH)) < TOLERABLE_DANGER;
}

/* A corner leaves nowhere to dodge to, and its walls catch missiles. */
static int count_open_sides(const struct game *game, struct point3 spot) {
    int count = 0;
    for (int course = 0; course < COURSE_COUNT; course++) {
        count +=
            terrain_is_plain_cell(game, fixed_floor(spot.x) + course_dx(course),
                                  fixed_floor(spot.y) + course_dy(course), game->player.feet_z);
    }
    return count;
}

static int danger_from_things(const struct game *game, struct point3 spot) {
    int danger = 0;
    for (int i = 0; i < game->entity_count; i++) {
        const struct entity *thing = &game->entities[i];
        bool is_threat = entity_is_live_enemy(thing) || entity_is_explosive(thing);
        if (is_threat && point_is_within(thing->at, spot, BLAST_RANGE)) {
            fixed depth = BLAST_RANGE - point_distance(thing->at, spot);
            danger += fixed_mul(thing_fights_hand_to_hand(thing->def) ? 60 : 20, depth);
        }
    }
    return danger;
}

static struct point3 spot_along(const struct game *game, int course) {
    return point_along(player_eye(&game->player), (struct aim){course_heading(course), 0},
                       course == STAND_STILL ? 0 : DODGE_LENGTH);
}

static int course_merit(const struct fight *fight, const struct game *game, int course) {
    struct point3 spot = spot_along(game, course);
    if (course != STAND_STILL && !terrain_is_plain_line(game, spot)) {
        return INT32_MIN;
    }
    bool wants_distance = fight->target->def->is_boss || thing_fires_explosives(fight->target->def);
    fixed range = wants_distance ? FIXED(7, 1) : FIXED(9, 2);
    int merit = -fixed_mul(10, abs(point_distance(spot, fight->mark) - range));
    merit += sight_is_clear(&game->world, spot, fight->mark) ? 40 : 0;
    merit += (wants_distance ? 7 : 2) * count_open_sides(game, spot);
    merit += course == fight->course ? 8 : 0;
    merit += course == STAND_STILL ? 0 : 6; /* a moving target is harder to hit */
    return merit - danger_from_shots(game, spot) - danger_from_things(game, spot);
}

void fight_dodge(struct fight *fight, struct steering *steering) {
    const struct game *game = steering->game;
    count_down(&fight->course_ticks);
    if (fight->course_ticks == 0) {
        int best = STAND_STILL, best_merit = INT32_MIN;
        for (int course = 0; course <= STAND_STILL; course++) {
            int merit = course_merit(fight, game, course);
            if (merit > best_merit) {
                best = course;
                best_merit = merit;
            }
        }
        fight->course = best;
        fight->course_ticks = DODGE_TICKS;
    }
    steering_move_to(steering, spot_along(game, fight->course), DODGE_SPEED);
}
