#include "game/actors/actor.h"
#include "game/emit.h"

#define SLASH_REACH FIXED(6, 5)
#define MUZZLE_GLOW_RADIUS FIXED(5, 2)
#define FAN_GAP ANGLE_DEGREES(13)

static int hit_percent(const struct player *player, fixed distance) {
    int percent = 90 - fixed_floor(4 * distance) - fixed_mul(35, player->walk.bob);
    return int_max(player->is_crouched ? percent - 15 : percent, 15);
}

static void shoot(struct game *game, const struct entity *actor) {
    struct point3 eye = actor_eye(actor), player = player_eye(&game->player);
    struct sight_hit hit;
    emit_sound(game, SOUND_ENEMY_SHOT, eye);
    flash_start(game, (struct glow){actor->def->muzzle_rgb, .radius = MUZZLE_GLOW_RADIUS}, eye,
                MUZZLE_FLASH_TICKS);
    if (sight_find_hit(&game->world, eye, player, &hit)) {
        effect_start(game, game_defs(game)->spark, hit.point);
        effect_hit_surface(game, game_defs(game)->spark, &hit);
    } else if (random_between(&game->random, 0, 99) <
               hit_percent(&game->player, point_distance(eye, player))) {
        player_hurt(game, actor->def->damage, &eye);
    } else {
        emit_player_sound(game, SOUND_RICOCHET);
    }
}

static void slash(struct game *game, const struct entity *actor) {
    struct point3 eye = actor_eye(actor), player = player_eye(&game->player);
    emit_sound(game, SOUND_ENEMY_SLASH, eye);
    if (point_is_within(eye, player, SLASH_REACH) &&
        abs(game->player.feet_z - actor->at.z) <= STEP_JUMPED &&
        sight_is_clear(&game->world, eye, player)) {
        player_hurt(game, actor->def->damage, &eye);
    }
}

/* At where the player is now, so that moving aside always works. */
static void launch(struct game *game, const struct entity *actor,
                   const struct projectile_def *projectile, int count) {
    struct point3 eye = actor_eye(actor), chin = player_eye(&game->player);
    chin.z -= FIXED(1, 12);
    struct aim aim = aim_between(eye, chin);
    aim.heading -= (angle)((count - 1) * (int64_t)FAN_GAP / 2);
    for (int i = 0; i < count; i++, aim.heading += FAN_GAP) {
        projectile_launch(game, projectile, true, eye, aim);
    }
    emit_sound(game, projectile->sound, eye);
}

void actor_act(struct game *game, struct entity *actor, const struct attack_step *step) {
    switch (step->action) {
    case ATTACK_WAIT:
        break;
    case ATTACK_WARN:
        emit_sound(game, SOUND_ENEMY_WIND_UP, actor->at);
        break;
    case ATTACK_BULLET:
        shoot(game, actor);
        break;
    case ATTACK_SLASH:
        slash(game, actor);
        break;
    case ATTACK_LAUNCH:
        launch(game, actor, step->projectile, step->count);
        break;
    }
}
