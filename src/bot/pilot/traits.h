/* What the autopilot makes of things and weapons. It goes by what their definitions say that they
 * do, so that it can play with ones that it has never met. */
#pragma once

#include "game/game.h"

/* How far it keeps from anything that explodes. */
#define BLAST_RANGE FIXED(9, 4)

static inline bool thing_fights_hand_to_hand(const struct thing_def *thing) {
    return thing->role == ROLE_ENEMY && thing->attack_range < FIXED(2, 1);
}

static inline bool thing_fires_explosives(const struct thing_def *thing) {
    for (int phase = 0; phase < thing->phase_count; phase++) {
        for (int i = 0; i < MAX_ATTACK_STEPS; i++) {
            const struct projectile_def *projectile = thing->phases[phase].attack[i].projectile;
            if (projectile && projectile->blast.radius > 0) {
                return true;
            }
        }
    }
    return false;
}

static inline bool weapon_is_automatic(const struct weapon_def *weapon) {
    return weapon->cycle_ticks <= TICKS_PER_SECOND / 6;
}

static inline bool weapon_passes_shields(const struct weapon_def *weapon) {
    return weapon->pierces || weapon_is_melee(weapon) || weapon_is_explosive(weapon);
}
