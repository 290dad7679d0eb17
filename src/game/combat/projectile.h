/* What flies, and what explodes. */
#pragma once

#include "defs/weapon.h"
#include "game/geometry.h"

struct game;

enum {
    PROJECTILE_TICKS = 6 * TICKS_PER_SECOND
};

struct projectile {
    int ticks_left; /* 0 marks a free slot */
    const struct projectile_def *def;
    bool is_hostile;        /* an enemy fired it */
    struct point3 at;       /* its middle */
    struct point3 velocity; /* tiles a tick */
};

/* Where it is between the tick before (0) and the latest (FIXED_ONE). */
static inline struct point3 projectile_between(const struct projectile *projectile, fixed between) {
    struct point3 at = projectile->at, velocity = projectile->velocity;
    return point_lerp((struct point3){at.x - velocity.x, at.y - velocity.y, at.z - velocity.z}, at,
                      between);
}

void projectile_launch(struct game *game, const struct projectile_def *def, bool is_hostile,
                       struct point3 from, struct aim aim);
void projectiles_tick(struct game *game);

/* A hostile blast spares the enemies, and cracked walls. */
void blast_set_off(struct game *game, const struct blast *blast, struct point3 at, bool is_hostile);

/* Brings down the cracked wall in a cell, without a sound. False if there is none. */
bool blast_breach_wall(struct game *game, int x, int y);
