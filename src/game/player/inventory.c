#include "game/player/inventory.h"

enum {
    LEAST_HEALTH_ON_ARRIVAL = 75
};

/* What a pick-up gives. */
struct gift {
    const char *message;
    int health, armour;
    enum ammo ammo;
    int rounds;
    enum weapon weapon; /* the pistol stands for none */
    enum key key;
};

static const struct gift gifts[THING_KIND_COUNT] = {
    [THING_KEY_RED] = {"Red key", .key = KEY_COLOUR_RED},
    [THING_KEY_BLUE] = {"Blue key", .key = KEY_COLOUR_BLUE},
    [THING_KEY_YELLOW] = {"Yellow key", .key = KEY_COLOUR_YELLOW},
    [THING_HEALTH_SMALL] = {"Health pack", .health = 15},
    [THING_HEALTH_LARGE] = {"Medical kit", .health = 40},
    [THING_ARMOUR] = {"Armour", .armour = 50},
    [THING_BULLETS] = {"Rifle bullets", .ammo = AMMO_BULLETS, .rounds = 24},
    [THING_SHELLS] = {"Shotgun shells", .ammo = AMMO_SHELLS, .rounds = 6},
    [THING_CHARGES] = {"Breaching charges", .ammo = AMMO_CHARGES, .rounds = 2},
    [THING_SHOTGUN] = {"Shotgun: best up close", .ammo = AMMO_SHELLS, .rounds = 8,
                       .weapon = WEAPON_SHOTGUN},
    [THING_RIFLE] = {"Rifle: fire in bursts", .ammo = AMMO_BULLETS, .rounds = 40,
                     .weapon = WEAPON_RIFLE},
    [THING_BREACHER] = {"Breacher: breaks cracked walls", .ammo = AMMO_CHARGES, .rounds = 3,
                        .weapon = WEAPON_BREACHER},
};

struct inventory inventory_new(void) {
    return (struct inventory){.health = MAX_HEALTH, .has_weapon[WEAPON_PISTOL] = true};
}

struct inventory inventory_carry_over(const struct inventory *inventory) {
    struct inventory carried = *inventory;
    carried.health = int_max(carried.health, LEAST_HEALTH_ON_ARRIVAL);
    for (int key = 0; key < KEY_COLOUR_COUNT; key++) {
        carried.has_key[key] = false;
    }
    return carried;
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

const char *inventory_take(struct inventory *inventory, enum thing_kind kind, bool is_dropped) {
    const struct gift *gift = &gifts[kind];
    int rounds = is_dropped ? gift->rounds / 2 : gift->rounds;
    bool is_useful = top_up(&inventory->health, gift->health, MAX_HEALTH);
    is_useful |= top_up(&inventory->armour, gift->armour, MAX_ARMOUR);
    is_useful |= top_up(&inventory->ammo[gift->ammo], rounds, ammo_capacity(gift->ammo));
    is_useful |= gift->weapon != WEAPON_PISTOL && acquire(&inventory->has_weapon[gift->weapon]);
    is_useful |= gift->key != KEY_COLOUR_NONE && acquire(&inventory->has_key[gift->key]);
    return is_useful ? gift->message : NULL;
}

bool inventory_lacks(const struct inventory *inventory, enum thing_kind kind) {
    const struct gift *gift = &gifts[kind];
    return !inventory->has_weapon[gift->weapon] ||
           (gift->key != KEY_COLOUR_NONE && !inventory->has_key[gift->key]);
}

unsigned inventory_keys(const struct inventory *inventory) {
    unsigned keys = 0;
    for (int key = 0; key < KEY_COLOUR_COUNT; key++) {
        keys |= inventory->has_key[key] ? key_bit(key) : 0;
    }
    return keys;
}

bool inventory_can_fire(const struct inventory *inventory, enum weapon weapon) {
    enum ammo ammo = weapon_ammo(weapon);
    return inventory->has_weapon[weapon] && (ammo == AMMO_NONE || inventory->ammo[ammo] > 0);
}

int ammo_capacity(enum ammo ammo) {
    static const int capacities[AMMO_COUNT] = {0, MAX_SHELLS, MAX_BULLETS, MAX_CHARGES};
    return capacities[ammo];
}

enum ammo weapon_ammo(enum weapon weapon) {
    static const enum ammo kinds[WEAPON_COUNT] = {AMMO_NONE, AMMO_SHELLS, AMMO_BULLETS,
                                                  AMMO_CHARGES};
    return kinds[weapon];
}

const char *weapon_name(enum weapon weapon) {
    static const char *const names[WEAPON_COUNT] = {"pistol", "shotgun", "rifle", "breacher"};
    return names[weapon];
}
