#include "level/thing.h"

#include <stddef.h>

const char *const thing_names[THING_KIND_COUNT + 1] = {
    [THING_GUARD] = "guard",
    [THING_RUSHER] = "rusher",
    [THING_DRONE] = "drone",
    [THING_TURRET] = "turret",
    [THING_HEAVY] = "heavy",
    [THING_BOSS] = "boss",
    [THING_KEY_RED] = "key-red",
    [THING_KEY_BLUE] = "key-blue",
    [THING_KEY_YELLOW] = "key-yellow",
    [THING_HEALTH_SMALL] = "health-small",
    [THING_HEALTH_LARGE] = "health-large",
    [THING_ARMOUR] = "armour",
    [THING_BULLETS] = "bullets",
    [THING_SHELLS] = "shells",
    [THING_CHARGES] = "charges",
    [THING_SHOTGUN] = "shotgun",
    [THING_RIFLE] = "rifle",
    [THING_BREACHER] = "breacher",
    [THING_BARREL] = "barrel",
    [THING_LAMP] = "lamp",
    [THING_TERMINAL] = "terminal",
    [THING_PLANT] = "plant",
    [THING_CONE] = "cone",
    [THING_DEBRIS] = "debris",
    [THING_TANK] = "tank",
    [THING_KIND_COUNT] = NULL,
};

const char *thing_name(enum thing_kind kind) {
    return thing_names[kind];
}
