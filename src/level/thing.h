/* What a level can place in a cell with `thing=NAME`. */
#pragma once

enum thing_kind {
    THING_GUARD,
    THING_RUSHER,
    THING_DRONE,
    THING_TURRET,
    THING_HEAVY,
    THING_BOSS,
    THING_KEY_RED,
    THING_KEY_BLUE,
    THING_KEY_YELLOW,
    THING_HEALTH_SMALL,
    THING_HEALTH_LARGE,
    THING_ARMOUR,
    THING_BULLETS,
    THING_SHELLS,
    THING_CHARGES,
    THING_SHOTGUN,
    THING_RIFLE,
    THING_BREACHER,
    THING_BARREL,
    THING_LAMP,
    THING_TERMINAL,
    THING_PLANT,
    THING_CONE,
    THING_DEBRIS,
    THING_TANK,
    THING_KIND_COUNT,
};

/* The name in level files, such as "key-red", which is also the name of its sprite sheet. */
const char *thing_name(enum thing_kind kind);

/* All of them by kind, then NULL. */
extern const char *const thing_names[THING_KIND_COUNT + 1];
