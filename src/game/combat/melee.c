#include "game/combat/melee.h"

#include "game/actors/actor.h"
#include "game/combat/shot.h"
#include "game/emit.h"
#include "game/lamps.h"
#include "game/visuals/shake.h"

#define SWING_ARC ANGLE_DEGREES(30) /* either side of the crosshair */
#define SWING_SHAKE FIXED(1, 3)

struct entity *melee_find_victim(const struct game *game, const struct weapon_def *weapon) {
    struct point3 eye = player_eye(&game->player), point;
    struct entity *victim = NULL;
    for (int i = 0; i < game->entity_count; i++) {
        struct entity *entity = &game->entities[i];
        if (entity_can_be_hurt(entity) &&
            point_is_within(eye, entity->at, weapon->reach + entity->def->radius) &&
            (!victim ||
             point_distance_squared(eye, entity->at) < point_distance_squared(eye, victim->at)) &&
            angle_apart(game->player.pose.heading, point_bearing(eye, entity->at)) <= SWING_ARC &&
            shot_find_aim_point(game, eye, entity, &point) &&
            abs(point.z - eye.z) <= weapon->reach) {
            victim = entity;
        }
    }
    return victim;
}

static void show_blow(struct game *game, const struct weapon_def *weapon, struct point3 at) {
    effect_start(game, game_defs(game)->spark,
                 point_lerp(player_eye(&game->player), at, FIXED(4, 5)));
    shake_start(game, SWING_SHAKE);
    if (weapon->hit_sound != SOUND_COUNT) {
        emit_player_sound(game, weapon->hit_sound);
    }
}

void melee_swing(struct game *game, const struct weapon_def *weapon) {
    struct point3 eye = player_eye(&game->player);
    struct aim aim = {game->player.pose.heading, game->player.pose.pitch};
    struct entity *victim = melee_find_victim(game, weapon);
    struct sight_hit surface;
    if (victim) {
        int damage = actor_is_off_guard(game, victim)
                         ? int_max(weapon->sneak_damage, weapon->damage)
                         : weapon->damage;
        show_blow(game, weapon, entity_middle(victim));
        blow_land(game, victim,
                  (struct blow){BY_PLAYER, damage, eye, .passes_shields = true,
                                .is_silent = weapon->is_silent});
    } else if (sight_find_hit(&game->world, eye, point_along(eye, aim, weapon->reach), &surface)) {
        show_blow(game, weapon, surface.point);
        lamps_hit_along(game, eye, aim, fixed_mul(weapon->reach, surface.fraction));
    } else {
        lamps_hit_along(game, eye, aim, weapon->reach);
    }
}
