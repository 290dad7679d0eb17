/* How far the player has got in the campaign, and the best times, as progress.ini holds them. */
#pragma once

#include "base/report.h"
#include "game/game.h"

enum {
    MAX_CAMPAIGN_LEVELS = 32
};

struct progress {
    int levels_reached; /* at least 1 */
    /* By level (from 0), difficulty and whether assisted; 0 for none. */
    int best_ticks[MAX_CAMPAIGN_LEVELS][DIFFICULTY_COUNT][2];
};

/* Notes that level `number` was finished. True for a new best time. */
bool progress_record(struct progress *progress, int number, enum difficulty difficulty,
                     const struct tally *tally);

/* Adds every line that makes sense to `progress`; the other lines are errors in `report`. False,
 * adding nothing, for text from a newer release. */
bool progress_read(struct progress *progress, const char *text, struct report *report);

/* `text`, edited in place so that it holds whatever is better in `wanted`; for NULL, a new file.
 * The caller frees the result, which is NULL when out of memory. */
char *progress_edit(const char *text, const struct progress *wanted);
