/* Bullet and scorch marks. */
#pragma once

#include "defs/particle.h"
#include "world/sight.h"

struct game;

enum {
    MAX_MARKS = 64
};

struct game_mark {
    int sheet;
    fixed phase;      /* which variant, as in game_sprite */
    struct point3 at; /* its middle, exactly on the surface: for a wall, x or y is a whole number */
    bool is_on_floor;
    enum direction facing; /* the way that the wall faces */
};

/* A ring: a new one replaces the oldest. */
struct marks {
    struct game_mark ring[MAX_MARKS];
    int next, count;
};

/* Both accept a NULL `def`. Ceilings, doors and push walls take no mark. */
void marks_add(struct game *game, const struct mark_def *def, const struct sight_hit *hit);

/* On the floor and the walls that are close to a point. */
void marks_add_around(struct game *game, const struct mark_def *def, struct point3 at);
