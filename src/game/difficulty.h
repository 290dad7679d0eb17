/* What each difficulty changes, besides which things a level places. */
#pragma once

#include "level/level.h"

struct difficulty_rules {
    int damage_taken_percent, damage_dealt_percent; /* by the player */
    int rest_percent;                               /* of the pause between an enemy's attacks */
    int attack_gap_ticks;                           /* between two enemies' wind-ups */
    int speed_percent;                              /* of enemies and their shots */
    int least_lead_percent;                         /* of any enemy's shots */
};

static inline const struct difficulty_rules *difficulty_rules(enum difficulty difficulty) {
    static const struct difficulty_rules rules[DIFFICULTY_COUNT] = {
        [DIFFICULTY_EASY] = {50, 150, 140, 45, 100, 0},
        [DIFFICULTY_NORMAL] = {100, 100, 100, 20, 100, 0},
        [DIFFICULTY_HARD] = {140, 100, 70, 8, 100, 0},
        [DIFFICULTY_LETHAL] = {160, 100, 50, 0, 125, 50},
    };
    return &rules[difficulty];
}
