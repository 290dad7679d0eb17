#include "game/player/inventory.h"

enum {
    LEAST_HEALTH_ON_ARRIVAL = 75
};

struct inventory inventory_new(void) {
    return (struct inventory){.health = MAX_HEALTH, .has_weapon[FIRST_WEAPON] = true};
}

struct inventory inventory_carry_over(const struct inventory *inventory) {
    struct inventory carried = *inventory;
    carried.health = int_max(carried.health, LEAST_HEALTH_ON_ARRIVAL);
    for (int key = 0; key < KEY_COLOUR_COUNT; key++) {
        carried.has_key[key] = false;
    }
    for (int power = 0; power < POWER_COUNT; power++) {
        carried.power_ticks[power] = 0;
    }
    return carried;
}

struct inventory inventory_fit(const struct inventory *inventory, const struct defs *defs) {
    struct inventory fitted = *inventory;
    for (int i = defs->counts[DEF_WEAPON]; i < MAX_WEAPONS; i++) {
        fitted.has_weapon[i] = false;
    }
    for (int i = defs->counts[DEF_AMMO]; i < MAX_AMMO_TYPES; i++) {
        fitted.ammo[i] = 0;
    }
    for (int i = defs->counts[DEF_UPGRADE]; i < MAX_UPGRADE_DEFS; i++) {
        fitted.upgrades.of[i] = 0;
    }
    fitted.weapon = fitted.weapon < defs->counts[DEF_WEAPON] ? fitted.weapon : FIRST_WEAPON;
    return fitted;
}

/* Both say whether that changed anything. */
static bool top_up(int *amount, int more, int capacity) {
    int before = *amount;
    *amount = int_min(before + more, capacity);
    return *amount > before;
}

static bool acquire(bool *has) {
    bool is_new = !*has;
    *has = true;
    return is_new;
}

bool inventory_take(struct inventory *inventory, const struct contents *contents, bool is_dropped) {
    const struct ammo_def *ammo = contents->ammo;
    int rounds = is_dropped ? (contents->rounds + 1) / 2 : contents->rounds;
    bool is_useful = top_up(&inventory->health, contents->health, MAX_HEALTH);
    is_useful |= top_up(&inventory->armour, contents->armour, MAX_ARMOUR);
    is_useful |= ammo && top_up(&inventory->ammo[ammo->base.index], rounds, ammo->capacity);
    is_useful |= contents->weapon && acquire(&inventory->has_weapon[contents->weapon->base.index]);
    is_useful |= contents->upgrade && upgrade_add(&inventory->upgrades, contents->upgrade);
    is_useful |= contents->key != KEY_COLOUR_NONE && acquire(&inventory->has_key[contents->key]);
    is_useful |= contents->power != POWER_NONE &&
                 inventory->power_ticks[contents->power] < contents->power_ticks &&
                 top_up(&inventory->power_ticks[contents->power], contents->power_ticks,
                        contents->power_ticks);
    return is_useful;
}

bool inventory_lacks(const struct inventory *inventory, const struct contents *contents) {
    return (contents->weapon && !inventory->has_weapon[contents->weapon->base.index]) ||
           (contents->key != KEY_COLOUR_NONE && !inventory->has_key[contents->key]);
}

unsigned inventory_keys(const struct inventory *inventory) {
    unsigned keys = 0;
    for (int key = 0; key < KEY_COLOUR_COUNT; key++) {
        keys |= inventory->has_key[key] ? key_bit(key) : 0;
    }
    return keys;
}

bool inventory_can_fire(const struct inventory *inventory, const struct weapon_def *weapon) {
    return inventory->has_weapon[weapon->base.index] &&
           (!weapon->ammo || inventory->ammo[weapon->ammo->base.index] > 0);
}
