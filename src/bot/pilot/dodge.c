#include "bot/pilot/fight.h"
#include "bot/pilot/terrain.h"
#include "bot/pilot/traits.h"
#include "game/actors/actor.h"

#define DODGE_LENGTH FIXED(1, 1)

enum {
    DODGE_TICKS = 6, /* between decisions */
    FORESIGHT_TICKS = 45,
    TOLERABLE_DANGER = 50,
    STAND_STILL = COURSE_COUNT,
    TAKE_COVER_TICKS = 50, /* before a sniper fires */
    COVER_TILES = 3,
};

/* How near a shot would pass to a player who heads for `spot` and stays there. */
static fixed closest_approach(const struct projectile *shot, struct point3 eye,
                              struct point3 spot) {
    int64_t closest = INT64_MAX;
    for (int tick = 2; tick <= FORESIGHT_TICKS; tick += 2) {
        struct point3 at = {shot->at.x + tick * shot->velocity.x,
                            shot->at.y + tick * shot->velocity.y, 0};
        fixed covered = int_clamp((tick - 3) * CRUISE_SPEED, 0, DODGE_LENGTH);
        int64_t squared = point_distance_squared(at, point_lerp(eye, spot, covered));
        closest = squared < closest ? squared : closest;
    }
    return (fixed)int_sqrt((uint64_t)closest);
}

static int danger_from_shots(const struct game *game, struct point3 spot) {
    int danger = 0;
    for (int i = 0; i < MAX_PROJECTILES; i++) {
        const struct projectile *shot = &game->projectiles[i];
        if (shot->ticks_left > 0 && shot->shooter.is_hostile) {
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

/* `prey` is one that it means to get close to, or NULL. */
static int danger_from_things(const struct game *game, struct point3 spot,
                              const struct entity *prey) {
    int danger = 0;
    for (int i = 0; i < game->entity_count; i++) {
        const struct entity *thing = &game->entities[i];
        bool is_threat = entity_is_live_enemy(thing) || entity_is_explosive(thing);
        bool is_bomb = thing->def->blast.radius > 0 && entity_is_live_enemy(thing);
        fixed bomb_range = thing->def->blast.radius + FIXED(3, 2);
        if (is_bomb && point_is_within(thing->at, spot, bomb_range)) {
            danger += fixed_mul(120, bomb_range - point_distance(thing->at, spot));
        } else if (is_threat && thing != prey && point_is_within(thing->at, spot, BLAST_RANGE)) {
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

/* One that is about to fire at the player, or NULL. */
static const struct entity *find_sniper(const struct game *game) {
    for (int i = 0; i < game->entity_count; i++) {
        const struct entity *enemy = &game->entities[i];
        if (actor_is_aiming(enemy) && enemy->target == 0 && enemy->timer < TAKE_COVER_TICKS) {
            return enemy;
        }
    }
    return NULL;
}

/* The sooner that a course breaks a sniper's line, the better. */
static int cover_merit(const struct game *game, int course) {
    const struct entity *sniper = find_sniper(game);
    struct point3 eye = player_eye(&game->player);
    for (int tiles = 1; sniper && tiles <= COVER_TILES; tiles++) {
        struct point3 spot = point_along(eye, (struct aim){course_heading(course), 0},
                                         course == STAND_STILL ? 0 : tiles * FIXED_ONE);
        if (!sight_is_clear(&game->world, actor_eye(sniper), spot) &&
            (course == STAND_STILL || terrain_is_plain_line(game, spot))) {
            return 260 - 40 * tiles;
        }
    }
    return 0;
}

/* A point for each degree that a spot is round the side of the target's shield. */
static int flanking_merit(const struct entity *target, struct point3 spot) {
    angle aside = angle_apart(target->facing, point_bearing(target->at, spot));
    return int_min((int)(aside / ANGLE_DEGREES(1)), target->def->shield_degrees + 45);
}

static int course_merit(const struct fight *fight, const struct game *game, int course) {
    struct point3 spot = spot_along(game, course);
    if (course != STAND_STILL && !terrain_is_plain_line(game, spot)) {
        return INT32_MIN;
    }
    const struct entity *target = fight->target;
    bool is_closing = weapon_is_melee(fight->weapon);
    bool is_flanking = target->def->shield_degrees > 0 && !weapon_passes_shields(fight->weapon);
    bool wants_distance = target->def->is_boss || thing_fires_explosives(target->def) ||
                          target->def->blast.radius > 0;
    fixed range = is_closing                                      ? fight->weapon->reach
                  : is_flanking                                   ? FIXED(2, 1)
                  : wants_distance && fight->weapon->pellets <= 1 ? FIXED(7, 1)
                  : wants_distance                                ? FIXED(11, 2)
                                                                  : FIXED(9, 2);
    int merit = -fixed_mul(is_closing || is_flanking ? 30 : 10,
                           abs(point_distance(spot, fight->mark) - range));
    merit += is_flanking ? flanking_merit(target, spot) : 0;
    merit += cover_merit(game, course);
    merit += sight_is_clear(&game->world, spot, fight->mark) ? 40 : 0;
    merit += (wants_distance ? 7 : 2) * count_open_sides(game, spot);
    merit += course == fight->course ? 8 : 0;
    merit += course == STAND_STILL ? 0 : 6; /* a moving target is harder to hit */
    return merit - danger_from_shots(game, spot) -
           danger_from_things(game, spot, is_closing ? target : NULL);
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
    steering_move_to(steering, spot_along(game, fight->course), CRUISE_SPEED);
}
