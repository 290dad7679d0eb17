#include "game/emit.h"

#define PROJECTILE_RADIUS FIXED(1, 12)

enum {
    BOLT_DAMAGE = 7,
    SMOKE_TRAIL_TICKS = 8,
};

static struct projectile *find_slot(struct game *game, enum projectile_kind kind) {
    /* The first few are the player's alone, so that a crowd of enemies cannot jam the breacher. */
    int first = kind == PROJECTILE_CHARGE ? 0 : PROJECTILE_TICKS / TICKS_PER_SECOND;
    for (int i = first; i < MAX_PROJECTILES; i++) {
        if (game->projectiles[i].ticks_left == 0) {
            return &game->projectiles[i];
        }
    }
    return NULL;
}

void projectile_launch(struct game *game, enum projectile_kind kind, struct point3 from,
                       struct aim aim) {
    static const fixed speeds[PROJECTILE_KIND_COUNT] = {SPEED(85), SPEED(55), SPEED(140)};
    struct projectile *slot = find_slot(game, kind);
    if (slot) {
        fixed along = fixed_div(speeds[kind], fixed_hypot(FIXED_ONE, aim.slope));
        struct point3 velocity = point_along((struct point3){0}, aim, along);
        *slot = (struct projectile){PROJECTILE_TICKS, kind, from, velocity};
    }
}

static struct body projectile_body(const struct projectile *projectile) {
    struct point3 at = projectile->at;
    return (struct body){at.x, at.y, at.z - PROJECTILE_RADIUS, PROJECTILE_RADIUS,
                         2 * PROJECTILE_RADIUS};
}

static bool hits_player(const struct game *game, const struct projectile *projectile) {
    struct body body = player_body(&game->player);
    return projectile->kind != PROJECTILE_CHARGE && projectile->at.z >= body.z &&
           projectile->at.z <= body.z + body.height &&
           point_is_within(projectile->at, player_eye(&game->player),
                           body.radius + PROJECTILE_RADIUS);
}

/* Enemies' shots pass through other enemies. */
static struct entity *find_thing_hit(struct game *game, const struct projectile *projectile) {
    struct body body = projectile_body(projectile);
    struct entity *near[MAX_NEAR_ENTITIES];
    int count = entities_near(game, projectile->at, near);
    for (int i = 0; i < count; i++) {
        if ((projectile->kind == PROJECTILE_CHARGE || !entity_is_enemy(near[i])) &&
            entity_stops_shots(near[i]) && entity_touches_body(near[i], &body)) {
            return near[i];
        }
    }
    return NULL;
}

static void burst(struct game *game, struct projectile *projectile, struct entity *thing) {
    struct point3 at = projectile->at;
    projectile->ticks_left = 0;
    if (projectile->kind != PROJECTILE_BOLT) {
        blast_set_off(game, projectile->kind == PROJECTILE_CHARGE ? BLAST_CHARGE : BLAST_MISSILE,
                      at);
    } else if (hits_player(game, projectile)) {
        struct point3 source = {at.x - 16 * projectile->velocity.x,
                                at.y - 16 * projectile->velocity.y, at.z};
        player_hurt(game, BOLT_DAMAGE, &source);
    } else {
        effect_start(game, EFFECT_SPARK, at);
        if (thing) {
            entity_hurt(game, thing, BOLT_DAMAGE, false);
        }
    }
}

static void fly(struct game *game, struct projectile *projectile) {
    struct point3 from = projectile->at, velocity = projectile->velocity;
    struct point3 to = {from.x + velocity.x, from.y + velocity.y, from.z + velocity.z};
    struct sight_hit hit;
    bool hits_world = sight_find_hit(&game->world, from, to, &hit);
    projectile->at = hits_world ? hit.point : to;
    struct entity *thing = find_thing_hit(game, projectile);
    if (hits_world || thing || hits_player(game, projectile)) {
        burst(game, projectile, thing);
    } else if (--projectile->ticks_left % SMOKE_TRAIL_TICKS == 0 &&
               projectile->kind == PROJECTILE_MISSILE) {
        effect_start(game, EFFECT_SMOKE, from);
    }
}

void projectiles_tick(struct game *game) {
    for (int i = 0; i < MAX_PROJECTILES; i++) {
        if (game->projectiles[i].ticks_left > 0) {
            fly(game, &game->projectiles[i]);
        }
    }
}

int effect_duration(enum effect_kind kind) {
    static const int durations[EFFECT_KIND_COUNT] = {32, 12, 30};
    return durations[kind];
}

void effect_start(struct game *game, enum effect_kind kind, struct point3 at) {
    struct effect *slot = game->effects;
    for (int i = 1; i < MAX_EFFECTS && slot->ticks_left > 0; i++) {
        if (game->effects[i].ticks_left < slot->ticks_left) {
            slot = &game->effects[i];
        }
    }
    *slot = (struct effect){effect_duration(kind), kind, at};
}

void effects_tick(struct game *game) {
    for (int i = 0; i < MAX_EFFECTS; i++) {
        count_down(&game->effects[i].ticks_left);
    }
}
