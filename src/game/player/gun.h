/* The weapon in the player's hands: switching, raising, spread and firing. */
#pragma once

#include "game/command.h"
#include "game/player/inventory.h"

struct game;

enum {
    LONG_AGO_TICKS = TICKS_PER_SECOND
};

struct gun {
    int wanted; /* the weapon; differs from the one in hand while that is being lowered */
    fixed raised, lowered;
    fixed spread; /* a tangent */
    int cooldown_ticks;
    int ticks_since_shot; /* stops at LONG_AGO_TICKS */
    int refill_ticks;     /* spent so far on making a round for an empty weapon */
    bool is_shot_queued;  /* the trigger was pulled before the weapon was ready */
};

/* How long after a shot the weapon is halfway through being pumped or reloaded. */
static inline int gun_cycling_tick(const struct weapon_def *weapon) {
    return int_min(weapon->cycle_ticks, LONG_AGO_TICKS) * 49 / 100;
}

/* At rest, with that weapon in hand. */
struct gun gun_new(const struct weapon_def *weapon);

/* `is_new_pull` is whether the trigger has gone down in this tick. */
void gun_tick(struct game *game, const struct command *command, bool is_new_pull);
