/* What flies, what explodes, and the brief effects that they leave. */
#pragma once

#include "game/geometry.h"

struct game;

#define BLAST_RADIUS FIXED(9, 4) /* of a charge or a barrel */

enum {
    PROJECTILE_TICKS = 6 * TICKS_PER_SECOND
};

enum projectile_kind {
    PROJECTILE_BOLT,
    PROJECTILE_MISSILE,
    PROJECTILE_CHARGE, /* the player's; the others are the enemies' */
    PROJECTILE_KIND_COUNT,
};

struct projectile {
    int ticks_left; /* 0 marks a free slot */
    enum projectile_kind kind;
    struct point3 at;       /* its middle */
    struct point3 velocity; /* tiles a tick */
};

enum effect_kind {
    EFFECT_EXPLOSION,
    EFFECT_SPARK,
    EFFECT_SMOKE,
    EFFECT_KIND_COUNT,
};

struct effect {
    int ticks_left; /* 0 marks a free slot */
    enum effect_kind kind;
    struct point3 at; /* its middle */
};

void projectile_launch(struct game *game, enum projectile_kind kind, struct point3 from,
                       struct aim aim);
void projectiles_tick(struct game *game);

enum blast {
    BLAST_MISSILE, /* spares the enemies, and cracked walls */
    BLAST_CHARGE,
    BLAST_BARREL,
};

void blast_set_off(struct game *game, enum blast blast, struct point3 at);

int effect_duration(enum effect_kind kind); /* ticks */

/* Replaces the one nearest its end when there is no room. */
void effect_start(struct game *game, enum effect_kind kind, struct point3 at);
void effects_tick(struct game *game);
