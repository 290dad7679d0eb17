/* What a fight leaves that is only for show: particles in the air, and marks on surfaces. */
#pragma once

#include "defs/def.h"

struct particle_def {
    struct def base;
    int ticks;
    int loop_ticks;    /* in which its frames go round; 0 plays them once */
    fixed height;      /* of its picture */
    fixed speed, lift; /* tiles a tick: at most in any direction, and upwards besides */
    fixed weight;      /* the share of gravity that it feels */
    bool bounces;      /* once */
    bool is_bright;
};

enum {
    MAX_PARTICLE_GROUPS = 4,
    MAX_GROUP_PARTICLES = 32,
};

/* Particles that appear together. Unused groups have a count of 0. */
struct particle_list {
    struct particle_group {
        const struct particle_def *def;
        int count;
    } groups[MAX_PARTICLE_GROUPS];
};

/* Its frames are variants. */
struct mark_def {
    struct def base;
    bool marks_floors;
};
