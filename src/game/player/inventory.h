/* What the player carries, within a level and on to the next. */
#pragma once

#include "level/cell.h"
#include "level/thing.h"

enum weapon {
    WEAPON_PISTOL,
    WEAPON_SHOTGUN,
    WEAPON_RIFLE,
    WEAPON_BREACHER,
    WEAPON_COUNT,
};

enum ammo {
    AMMO_NONE, /* the pistol never runs out */
    AMMO_SHELLS,
    AMMO_BULLETS,
    AMMO_CHARGES,
    AMMO_COUNT,
};

enum {
    MAX_HEALTH = 100,
    MAX_ARMOUR = 100,
    MAX_SHELLS = 40,
    MAX_BULLETS = 200,
    MAX_CHARGES = 10,
};

struct inventory {
    int health, armour;
    int ammo[AMMO_COUNT];
    bool has_weapon[WEAPON_COUNT];
    bool has_key[KEY_COLOUR_COUNT];
    enum weapon weapon; /* in hand */
};

/* Full health and a pistol. */
struct inventory inventory_new(void);

/* What arrives in the next level: no keys, and health enough for a fair start. */
struct inventory inventory_carry_over(const struct inventory *inventory);

/* Adds a pick-up and returns what to tell the player, or NULL if it is of no use now.
 * Ammunition that an enemy dropped holds half as much. */
const char *inventory_take(struct inventory *inventory, enum thing_kind kind, bool is_dropped);

/* Whether a thing is a key or a weapon that is not there yet. */
bool inventory_lacks(const struct inventory *inventory, enum thing_kind kind);

/* A set of key_bit(). */
unsigned inventory_keys(const struct inventory *inventory);

/* Whether the weapon is owned and has something to fire. */
bool inventory_can_fire(const struct inventory *inventory, enum weapon weapon);

int ammo_capacity(enum ammo ammo);
enum ammo weapon_ammo(enum weapon weapon);

/* Such as "pistol", which is also the name of its sheet in data/guns. */
const char *weapon_name(enum weapon weapon);
