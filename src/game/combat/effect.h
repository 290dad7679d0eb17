/* The brief pictures that shots and explosions leave. They touch nothing. */
#pragma once

#include "defs/weapon.h"
#include "game/geometry.h"

struct game;

struct effect {
    int ticks_left; /* 0 marks a free slot */
    const struct effect_def *def;
    struct point3 at; /* its middle */
};

/* Replaces the one nearest its end when there is no room. */
void effect_start(struct game *game, const struct effect_def *def, struct point3 at);

/* What the effect leaves on a surface, besides: dust and a mark. */
void effect_hit_surface(struct game *game, const struct effect_def *def,
                        const struct sight_hit *hit);

void effects_tick(struct game *game);
