/* The weapon in the player's hands: switching, raising, spread and firing. */
#pragma once

#include "game/command.h"
#include "game/player/inventory.h"

struct game;

enum {
    LONG_AGO_TICKS = TICKS_PER_SECOND,
    /* An empty breacher makes a charge, so that no cracked wall can bar the way for good. */
    CHARGE_MAKING_TICKS = 6 * TICKS_PER_SECOND,
};

struct gun {
    enum weapon wanted; /* differs from the one in hand while that is being lowered */
    fixed raised, lowered;
    fixed spread; /* a tangent */
    int cooldown_ticks;
    int ticks_since_shot; /* stops at LONG_AGO_TICKS */
    int charge_ticks;
};

/* At rest, with the inventory's weapon in hand. */
struct gun gun_new(const struct inventory *inventory);

void gun_tick(struct game *game, const struct command *command);
