#include "game/actors/actor.h"
#include "game/combat/shot.h"
#include "game/emit.h"

#define SLASH_REACH FIXED(7, 5)
#define MUZZLE_GLOW_RADIUS FIXED(5, 2)
#define FAN_GAP ANGLE_DEGREES(13)
#define RADIAN ((int64_t)ANGLE_DEGREES(57))

enum {
    ENEMY_HIT_PERCENT = 80 /* of bullets fired at another enemy */
};

static struct shooter shooter_of(const struct game *game, const struct entity *actor) {
    return (struct shooter){true, entity_number(game, actor)};
}

static void strike(struct game *game, const struct entity *actor, struct entity *victim) {
    struct point3 eye = actor_eye(actor);
    if (victim) {
        blow_land(game, victim,
                  (struct blow){shooter_of(game, actor), actor->def->damage, .from = eye});
    } else {
        player_hurt(game, actor->def->damage, &eye);
    }
}

static int hit_percent(const struct player *player, fixed distance) {
    int percent = 95 - fixed_floor(3 * distance) - fixed_mul(35, player->walk.bob);
    return int_max(player->is_crouched ? percent - 15 : percent, 15);
}

/* A miss can hit an enemy of another kind that is in the way. */
static void miss(struct game *game, const struct entity *actor, struct target target) {
    struct point3 eye = actor_eye(actor);
    fixed range = point_distance(eye, target.eye) - FIXED_HALF;
    struct entity *victim =
        shot_find_victim(game, shooter_of(game, actor), eye, aim_between(eye, target.eye), &range);
    if (victim && entity_is_enemy(victim)) {
        strike(game, actor, victim);
    } else if (!target.entity) {
        emit_player_sound(game, SOUND_RICOCHET);
    }
}

static void shoot(struct game *game, const struct entity *actor, bool is_sure) {
    struct target target = actor_target(game, actor);
    struct point3 eye = actor_eye(actor);
    struct sight_hit hit;
    emit_sound(game, is_sure ? SOUND_SNIPER_SHOT : SOUND_ENEMY_SHOT, eye);
    flash_start(game, (struct glow){actor->def->muzzle_rgb, .radius = MUZZLE_GLOW_RADIUS}, eye,
                MUZZLE_FLASH_TICKS);
    int percent = target.entity ? ENEMY_HIT_PERCENT
                                : hit_percent(&game->player, point_distance(eye, target.eye));
    if (sight_find_hit(&game->world, eye, target.eye, &hit)) {
        effect_start(game, game_defs(game)->spark, hit.point);
        effect_hit_surface(game, game_defs(game)->spark, &hit);
    } else if (is_sure || game_roll(game, percent)) {
        strike(game, actor, target.entity);
    } else {
        miss(game, actor, target);
    }
}

static void slash(struct game *game, const struct entity *actor) {
    struct target target = actor_target(game, actor);
    struct point3 eye = actor_eye(actor);
    emit_sound(game, SOUND_ENEMY_SLASH, eye);
    if (point_is_within(eye, target.eye, SLASH_REACH) &&
        abs(target.feet_z - actor->at.z) <= STEP_JUMPED &&
        sight_is_clear(&game->world, eye, target.eye)) {
        strike(game, actor, target.entity);
    }
}

/* The ratio of the two speeds, taken as an angle, is exact for a target that circles the shooter
 * and close for one that runs straight. */
static angle lead_angle(angle heading, struct point3 velocity, fixed shot_speed) {
    fixed across =
        offset_facing(velocity.x, velocity.y, angle_dx(heading), angle_dy(heading)).right;
    return (angle)(RADIAN * int_clamp(across, -shot_speed, shot_speed) / int_max(shot_speed, 1));
}

/* At where the target is now, so that moving aside works; or ahead of it, so that stopping does. */
static void launch(struct game *game, const struct entity *actor,
                   const struct projectile_def *projectile, int count) {
    struct target target = actor_target(game, actor);
    struct shooter shooter = shooter_of(game, actor);
    struct point3 eye = actor_eye(actor), chin = target.eye;
    chin.z -= FIXED(1, 12);
    struct aim aim = aim_between(eye, chin);
    int lead_percent = int_max(actor->def->lead_percent, game_rules(game)->least_lead_percent);
    if (actor->def->turn_degrees > 0) {
        aim.heading = actor->facing;
    }
    if (game_roll(game, lead_percent)) {
        aim.heading +=
            lead_angle(aim.heading, target.velocity, projectile_speed(game, projectile, shooter));
    }
    aim.heading -= (angle)((count - 1) * (int64_t)FAN_GAP / 2);
    for (int i = 0; i < count; i++, aim.heading += FAN_GAP) {
        projectile_launch(game, projectile, shooter, eye, aim);
    }
    emit_sound(game, projectile->sound, eye);
}

/* The warning must be heard from any distance, so it comes from nearer along the beam. */
static void sound_aim(struct game *game, const struct entity *actor) {
    struct point3 target = actor_target(game, actor).eye;
    emit_sound(game, SOUND_SNIPER_AIM, point_lerp(target, actor->at, FIXED(1, 4)));
}

void actor_act(struct game *game, struct entity *actor, const struct attack_step *step) {
    switch (step->action) {
    case ATTACK_WAIT:
        break;
    case ATTACK_WARN:
        emit_sound(game, SOUND_ENEMY_WIND_UP, actor->at);
        break;
    case ATTACK_BULLET:
    case ATTACK_SNIPE:
        shoot(game, actor, step->action == ATTACK_SNIPE);
        break;
    case ATTACK_SLASH:
        slash(game, actor);
        break;
    case ATTACK_AIM:
        sound_aim(game, actor);
        break;
    case ATTACK_FUSE:
        emit_sound(game, SOUND_BOMBER_FUSE, actor->at);
        break;
    case ATTACK_EXPLODE:
        entity_hurt(game, actor, actor->health, false);
        break;
    case ATTACK_TELEPORT:
        actor_teleport(game, actor);
        break;
    case ATTACK_LAUNCH:
        launch(game, actor, step->projectile, step->count);
        break;
    }
}
