/* A lasting change to the rules, such as those that an endless run offers between its floors. */
#pragma once

#include "defs/def.h"

/* Each is a number that the rules look up, and is 0 for a player with no upgrade. */
enum bonus {
    /* Percentages more of something, or less if they are negative. */
    BONUS_DAMAGE,
    BONUS_CLOSE_DAMAGE,
    BONUS_FAR_DAMAGE,
    BONUS_SNEAK_DAMAGE,
    BONUS_DAMAGE_TAKEN,
    BONUS_HAZARD_DAMAGE, /* to the player, from blasts and floors */
    BONUS_FIRE_RATE,
    BONUS_SPEED,
    BONUS_ENEMY_SHOT_SPEED,
    BONUS_SCORE,
    /* Chances, in percent. */
    BONUS_FREE_SHOT,
    BONUS_STUN,
    /* On with any number but 0. */
    BONUS_SILENT,
    BONUS_PASSES_SHIELDS,
    BONUS_XRAY_SIGHTS,
    /* For each enemy that is destroyed. */
    BONUS_KILL_HEALTH,
    BONUS_KILL_ARMOUR,
    BONUS_KILL_OVERDRIVE, /* ticks */
    BONUS_KILL_CLOAK,     /* ticks */
    BONUS_KILL_BLAST,     /* damage to others */

    BONUS_EXTRA_BULLETS,      /* for each that a shot has */
    BONUS_REGENERATION,       /* the health that comes back by itself */
    BONUS_LOW_HEALTH_BARRIER, /* ticks */
    BONUS_COUNT,
};

enum {
    MAX_UPGRADE_DEFS = 64,
    MAX_UPGRADE_LIMIT = 99,
};

struct upgrade_def {
    struct def base;
    char label[DEF_TEXT_BYTES], summary[DEF_TEXT_BYTES];
    int limit;             /* how many times it can be taken */
    bool comes_each_floor; /* of an endless run after the first, and is never offered */
    int bonuses[BONUS_COUNT];
};

/* How many of each a player has, by the index of its definition. */
struct upgrade_counts {
    uint8_t of[MAX_UPGRADE_DEFS];
};

static inline bool upgrade_can_be_added(const struct upgrade_counts *counts,
                                        const struct upgrade_def *upgrade) {
    return counts->of[upgrade->base.index] < upgrade->limit;
}

/* False, changing nothing, at its limit. */
static inline bool upgrade_add(struct upgrade_counts *counts, const struct upgrade_def *upgrade) {
    bool has_room = upgrade_can_be_added(counts, upgrade);
    counts->of[upgrade->base.index] += has_room;
    return has_room;
}
