/* Weapons, what they and enemies fire, and the effects that shots leave. */
#pragma once

#include "defs/particle.h"

#include <stddef.h>

struct effect_def {
    struct def base;
    int ticks;
    fixed height; /* of its picture */
    bool is_bright;
    struct particle_list particles;
    struct particle_list wall_particles; /* from a surface that is hit */
    const struct mark_def *mark;         /* or NULL */
};

struct projectile_def {
    struct def base;
    fixed speed; /* tiles a tick */
    int damage;  /* of a direct hit by one that does not explode */
    struct blast blast;
    const struct effect_def *trail; /* or NULL */
    enum sound sound;               /* when an enemy fires it */
};

enum ammo_icon {
    AMMO_ICON_SHELLS,
    AMMO_ICON_BULLETS,
    AMMO_ICON_CHARGES,
    AMMO_ICON_CELLS,
};

struct ammo_def {
    struct def base;
    char label[DEF_TEXT_BYTES];
    enum ammo_icon icon;
    int capacity;
};

/* A shot is `pellets` bullets, and the projectile if there is one. */
struct weapon_def {
    struct def base;
    char label[DEF_TEXT_BYTES];
    const struct ammo_def *ammo; /* NULL for one that never runs out */
    int cycle_ticks;
    int pellets, damage;
    const struct projectile_def *projectile;
    fixed spread, raised_spread; /* tangents */
    fixed kick;                  /* added to the spread by a shot */
    fixed falloff;               /* beyond it, a bullet's damage falls with distance; 0 for never */
    fixed reach;                 /* of a melee weapon; 0 for a gun */
    int sneak_damage;            /* of a melee weapon, to an enemy that is unaware */
    bool is_silent;
    bool pierces; /* shields, every body in line, and one wall or door */
    bool has_xray_sights;
    const struct effect_def *beam; /* left along a piercing shot, or NULL */
    enum sound sound;
    enum sound hit_sound, cycle_sound; /* SOUND_COUNT for none */
    int refill_ticks;                  /* in which it makes a round when it has none; 0 for never */
    char empty_message[DEF_TEXT_BYTES];
    struct particle_list particles; /* thrown out to the right by each shot */
};

/* Such a weapon breaks cracked walls, and can hurt its owner. */
static inline bool weapon_is_explosive(const struct weapon_def *weapon) {
    return weapon->projectile != NULL && weapon->projectile->blast.radius > 0;
}

static inline bool weapon_is_melee(const struct weapon_def *weapon) {
    return weapon->reach > 0;
}
