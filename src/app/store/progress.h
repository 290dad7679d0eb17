/* How far the player has got in the campaign, and the best times: progress.ini. */
#pragma once

#include "app/store/storage.h"
#include "game/game.h"

enum {
    MAX_CAMPAIGN_LEVELS = 32
};

struct progress {
    int levels_reached; /* at least 1 */
    /* By level (from 0), difficulty and whether assisted; 0 for none. */
    int best_ticks[MAX_CAMPAIGN_LEVELS][DIFFICULTY_COUNT][2];
};

/* Adds what the file holds to `progress`, which starts as all zero. False if the file must not be
 * written. */
bool progress_load(struct progress *progress, const struct storage *storage);

/* Notes that level `number` was finished, and stores it. True for a new best time. */
bool progress_record(struct progress *progress, const struct storage *storage, int number,
                     enum difficulty difficulty, const struct tally *tally);
