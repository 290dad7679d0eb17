#include "game/combat/shot.h"

#include "game/combat/piercing.h"
#include "game/emit.h"
#include "game/lamps.h"

#define ASSIST_SIDEWAYS FIXED(3, 100) /* a tangent: about what a tap on an arrow key turns */
#define ASSIST_VERTICAL FIXED(3, 2)

static struct offset offset_to(const struct entity *entity, struct point3 eye, fixed dx, fixed dy) {
    return offset_facing(entity->at.x - eye.x, entity->at.y - eye.y, dx, dy);
}

bool shot_find_aim_point(const struct game *game, struct point3 eye, const struct entity *entity,
                         struct point3 *point) {
    static const int eighths[] = {4, 7, 1}; /* the middle, or over cover, or under a lintel */
    for (int i = 0; i < 3; i++) {
        *point = entity->at;
        point->z += entity->def->height * eighths[i] / 8;
        if (sight_is_clear(&game->world, eye, *point)) {
            return true;
        }
    }
    return false;
}

/* Sights that see through a wall also aim through it. */
static bool find_aim_point_for_weapon(const struct game *game, struct point3 eye,
                                      const struct entity *entity, struct point3 *point) {
    if (shot_find_aim_point(game, eye, entity, point)) {
        return true;
    }
    *point = entity_middle(entity);
    return game_weapon_in_hand(game)->pierces && game_shows_xray(game) &&
           piercing_shot_reaches(&game->world, eye, *point);
}

struct assisted_aim shot_assist(const struct game *game) {
    const struct pose *pose = &game->player.pose;
    struct point3 eye = player_eye(&game->player), point;
    fixed dx = angle_dx(pose->heading), dy = angle_dy(pose->heading);
    struct assisted_aim best = {{pose->heading, pose->pitch}, NULL};
    fixed best_rank = INT32_MAX;
    for (int i = 0; i < game->entity_count; i++) {
        const struct entity *entity = &game->entities[i];
        if (!entity_can_be_hurt(entity)) {
            continue;
        }
        struct offset offset = offset_to(entity, eye, dx, dy);
        fixed miss = abs(offset.right) - entity->def->radius;
        /* What the crosshair is really on comes first; among near misses, enemies do. */
        fixed rank = offset.ahead + (miss <= 0 ? 0 : SHOT_RANGE * (2 - entity_is_enemy(entity)));
        if (offset.ahead > 0 && offset.ahead < SHOT_RANGE && rank < best_rank &&
            miss < fixed_mul(offset.ahead, ASSIST_SIDEWAYS) &&
            find_aim_point_for_weapon(game, eye, entity, &point)) {
            struct aim aim = aim_between(eye, point);
            if (abs(aim.slope - pose->pitch) < ASSIST_VERTICAL) {
                best = (struct assisted_aim){aim, entity};
                best_rank = rank;
            }
        }
    }
    return best;
}

fixed shot_distance_to(const struct entity *entity, struct point3 from, struct aim aim) {
    struct offset offset = offset_to(entity, from, angle_dx(aim.heading), angle_dy(aim.heading));
    if (offset.ahead <= 0 || offset.ahead >= SHOT_RANGE ||
        abs(offset.right) > entity->def->radius) {
        return SHOT_RANGE;
    }
    fixed up = from.z + fixed_mul(aim.slope, offset.ahead) - entity->at.z;
    return up >= 0 && up <= entity->def->height ? offset.ahead : SHOT_RANGE;
}

struct entity *shot_find_victim(const struct game *game, struct shooter shooter, struct point3 from,
                                struct aim aim, fixed *range) {
    struct entity *victim = NULL;
    for (int i = 0; i < game->entity_count; i++) {
        struct entity *entity = &game->entities[i];
        if (!entity_stops_shots(entity) ||
            !point_is_within(from, entity->at, *range + FIXED_HALF) ||
            shooter_spares(game, shooter, entity)) {
            continue;
        }
        fixed distance = shot_distance_to(entity, from, aim);
        if (distance < int_min(*range, SHOT_RANGE)) {
            victim = entity;
            *range = distance;
        }
    }
    return victim;
}

static int damage_at(const struct weapon_def *weapon, fixed range) {
    return weapon->falloff > 0 && range > weapon->falloff
               ? int_max(fixed_mul(weapon->damage, fixed_div(weapon->falloff, range)), 1)
               : weapon->damage;
}

/* Without a victim, it is a surface that is struck. */
static void strike(struct game *game, struct aim aim, fixed range, struct entity *victim,
                   const struct weapon_def *weapon) {
    /* The spark stands clear of what was hit, so that it is drawn in front. */
    fixed clearance = victim ? victim->def->radius : FIXED(1, 10);
    struct point3 spark =
        point_along(player_eye(&game->player), aim, int_max(range - clearance, 0));
    effect_start(game, game_defs(game)->spark, spark);
    if (victim) {
        blow_land(game, victim,
                  (struct blow){BY_PLAYER, damage_at(weapon, range), player_eye(&game->player),
                                .passes_shields = game_bonus(game, BONUS_PASSES_SHIELDS) != 0,
                                .is_silent = game_weapon_is_silent(game)});
    } else {
        emit_sound_once(game, SOUND_RICOCHET, spark);
    }
}

void shot_fire(struct game *game, struct aim aim, const struct weapon_def *weapon) {
    struct point3 eye = player_eye(&game->player);
    struct sight_hit hit;
    bool hits_world = sight_find_hit(&game->world, eye, point_along(eye, aim, SHOT_RANGE), &hit);
    fixed range = hits_world ? fixed_mul(SHOT_RANGE, hit.fraction) : SHOT_RANGE;
    struct entity *victim = shot_find_victim(game, BY_PLAYER, eye, aim, &range);
    if (victim || hits_world) {
        strike(game, aim, range, victim, weapon);
    }
    if (!victim && hits_world) {
        effect_hit_surface(game, game_defs(game)->spark, &hit);
        lamps_hit_surface(game, &hit);
    }
    lamps_hit_along(game, eye, aim, range);
}
