/* Sparks, scrap, casings and dust. They touch nothing. */
#pragma once

#include "defs/particle.h"
#include "world/sight.h"

struct game;

enum {
    MAX_PARTICLES = 96
};

struct particle {
    int ticks_left; /* 0 marks a free slot */
    int ticks;      /* of its whole life */
    int moved_ticks;
    const struct particle_def *def;
    struct point3 at, previous; /* its middle */
    struct point3 velocity;     /* tiles a tick */
    bool has_bounced, is_at_rest;
};

/* A ring: a new one replaces the oldest. */
struct particles {
    struct particle ring[MAX_PARTICLES];
    int next;
};

/* Each particle gets some motion of its own, on top of `velocity`. */
void particles_throw(struct game *game, const struct particle_list *list, struct point3 at,
                     struct point3 velocity);

static inline void particles_scatter(struct game *game, const struct particle_list *list,
                                     struct point3 at) {
    particles_throw(game, list, at, (struct point3){0});
}

void particles_tick(struct game *game);
