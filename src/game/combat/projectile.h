/* Shots that take time to arrive. */
#pragma once

#include "game/combat/blow.h"

struct game;

enum {
    PROJECTILE_TICKS = 6 * TICKS_PER_SECOND
};

struct projectile {
    int ticks_left; /* 0 marks a free slot */
    const struct projectile_def *def;
    struct shooter shooter;
    struct point3 at;       /* its middle */
    struct point3 velocity; /* tiles a tick */
};

/* Where it is between the tick before (0) and the latest (FIXED_ONE). */
static inline struct point3 projectile_between(const struct projectile *projectile, fixed between) {
    struct point3 at = projectile->at, velocity = projectile->velocity;
    return point_lerp((struct point3){at.x - velocity.x, at.y - velocity.y, at.z - velocity.z}, at,
                      between);
}

/* In tiles a tick. */
fixed projectile_speed(const struct game *game, const struct projectile_def *def,
                       struct shooter shooter);

void projectile_launch(struct game *game, const struct projectile_def *def, struct shooter shooter,
                       struct point3 from, struct aim aim);
void projectiles_tick(struct game *game);
