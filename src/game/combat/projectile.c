#include "game/combat/blast.h"
#include "game/emit.h"
#include "game/lamps.h"

#define PROJECTILE_RADIUS FIXED(1, 12)
#define FASTEST_PROJECTILE FIXED_HALF /* so that it skips no body */

enum {
    TRAIL_TICKS = 8,  /* between puffs */
    PLAYER_SLOTS = 6, /* which enemies leave free, so that a crowd of them cannot jam a weapon */
};

static struct projectile *find_slot(struct game *game, bool is_hostile) {
    for (int i = is_hostile ? PLAYER_SLOTS : 0; i < MAX_PROJECTILES; i++) {
        if (game->projectiles[i].ticks_left == 0) {
            return &game->projectiles[i];
        }
    }
    return NULL;
}

fixed projectile_speed(const struct game *game, const struct projectile_def *def,
                       struct shooter shooter) {
    int percent = shooter.is_hostile ? game_apply_bonus(game, BONUS_ENEMY_SHOT_SPEED,
                                                        game_rules(game)->speed_percent)
                                     : 100;
    return int_min(def->speed * percent / 100, FASTEST_PROJECTILE);
}

void projectile_launch(struct game *game, const struct projectile_def *def, struct shooter shooter,
                       struct point3 from, struct aim aim) {
    struct projectile *slot = find_slot(game, shooter.is_hostile);
    if (slot) {
        fixed along =
            fixed_div(projectile_speed(game, def, shooter), fixed_hypot(FIXED_ONE, aim.slope));
        struct point3 velocity = point_along((struct point3){0}, aim, along);
        *slot = (struct projectile){PROJECTILE_TICKS, def, shooter, from, velocity};
    }
}

static struct body projectile_body(const struct projectile *projectile) {
    struct point3 at = projectile->at;
    return (struct body){at.x, at.y, at.z - PROJECTILE_RADIUS, PROJECTILE_RADIUS,
                         2 * PROJECTILE_RADIUS};
}

static bool hits_player(const struct game *game, const struct projectile *projectile) {
    struct body body = player_body(&game->player);
    return projectile->shooter.is_hostile && projectile->at.z >= body.z &&
           projectile->at.z <= body.z + body.height &&
           point_is_within(projectile->at, player_eye(&game->player),
                           body.radius + PROJECTILE_RADIUS);
}

/* Any lamp on the way is broken. */
static struct entity *hit_things(struct game *game, const struct projectile *projectile) {
    struct body body = projectile_body(projectile);
    struct entity *near[MAX_NEAR_ENTITIES];
    int count = entities_near(game, projectile->at, near);
    for (int i = 0; i < count; i++) {
        lamp_hit_at(game, near[i], projectile->at);
        if (!shooter_spares(game, projectile->shooter, near[i]) && entity_stops_shots(near[i]) &&
            entity_touches_body(near[i], &body)) {
            return near[i];
        }
    }
    return NULL;
}

/* `thing` and `surface` are what it hit, or NULL. */
static void burst(struct game *game, struct projectile *projectile, struct entity *thing,
                  const struct sight_hit *surface) {
    struct point3 at = projectile->at;
    struct point3 source = {at.x - 16 * projectile->velocity.x, at.y - 16 * projectile->velocity.y,
                            at.z};
    projectile->ticks_left = 0;
    if (projectile->def->blast.radius > 0) {
        blast_set_off(game, &projectile->def->blast, at, projectile->shooter);
    } else if (hits_player(game, projectile)) {
        player_hurt(game, projectile->def->damage, &source);
    } else {
        effect_start(game, game_defs(game)->spark, at);
        if (thing) {
            blow_land(game, thing,
                      (struct blow){projectile->shooter, projectile->def->damage, .from = source});
        } else if (surface) {
            effect_hit_surface(game, game_defs(game)->spark, surface);
            lamps_hit_surface(game, surface);
        }
    }
}

static void fly(struct game *game, struct projectile *projectile) {
    struct point3 from = projectile->at, velocity = projectile->velocity;
    struct point3 to = {from.x + velocity.x, from.y + velocity.y, from.z + velocity.z};
    struct sight_hit hit;
    bool hits_world = sight_find_hit(&game->world, from, to, &hit);
    projectile->at = hits_world ? hit.point : to;
    struct entity *thing = hit_things(game, projectile);
    if (hits_world || thing || hits_player(game, projectile)) {
        burst(game, projectile, thing, hits_world ? &hit : NULL);
    } else if (--projectile->ticks_left % TRAIL_TICKS == 0 && projectile->def->trail) {
        effect_start(game, projectile->def->trail, from);
    }
}

void projectiles_tick(struct game *game) {
    for (int i = 0; i < MAX_PROJECTILES; i++) {
        if (game->projectiles[i].ticks_left > 0) {
            fly(game, &game->projectiles[i]);
        }
    }
}
