/* What the player carries, within a level and on to the next. Weapons and ammunition go by the
 * index of their definitions. */
#pragma once

#include "defs/defs.h"

enum {
    MAX_HEALTH = 100,
    MAX_ARMOUR = 100,
    FIRST_WEAPON = 0, /* which the player always has */
};

struct inventory {
    int health, armour;
    int ammo[MAX_AMMO_TYPES];
    bool has_weapon[MAX_WEAPONS];
    bool has_key[KEY_COLOUR_COUNT];
    int power_ticks[POWER_COUNT]; /* left of each */
    int weapon;                   /* in hand */
    struct upgrade_counts upgrades;
};

/* Full health and the first weapon. */
struct inventory inventory_new(void);

/* What arrives in the next level: no keys or powers, and health enough for a fair start. */
struct inventory inventory_carry_over(const struct inventory *inventory);

/* Without what is no longer defined: a pack's definitions may be edited while it is played. */
struct inventory inventory_fit(const struct inventory *inventory, const struct defs *defs);

/* False if the pick-up is of no use now. One that an enemy dropped holds half the rounds. */
bool inventory_take(struct inventory *inventory, const struct contents *contents, bool is_dropped);

/* Whether a pick-up holds a key or a weapon that is not there yet. */
bool inventory_lacks(const struct inventory *inventory, const struct contents *contents);

/* A set of key_bit(). */
unsigned inventory_keys(const struct inventory *inventory);

/* Whether the weapon is owned and has something to fire. */
bool inventory_can_fire(const struct inventory *inventory, const struct weapon_def *weapon);
