/* How far the player has got in a pack, and the best times, as progress.ini holds them. */
#pragma once

#include "app/store/level_layout.h"
#include "base/report.h"
#include "game/game.h"

enum {
    MAX_TIMED_LAYOUTS = 4 * MAX_PACK_LEVELS
};

/* One version of one level. */
struct level_layout {
    int number;
    uint32_t layout; /* from layout_of() */
};

struct best_times {
    struct level_layout of;
    int ticks[DIFFICULTY_COUNT][2]; /* by whether assisted; 0 for none */
};

struct progress {
    int levels_reached; /* at least 1; it says nothing of a secret level */
    int first_secret;   /* the number from which the pack's levels are secret; 0 if none is */
    bool is_secret_reached[MAX_PACK_LEVELS + 1];
    int count;
    struct best_times times[MAX_TIMED_LAYOUTS]; /* by level, then by layout */
};

struct best_time {
    int ticks; /* 0 for none */
    bool is_assisted;
};

/* Notes that a level was finished, and where it led (0 for nowhere). True for a new best time. */
bool progress_record(struct progress *progress, struct level_layout level, int next_number,
                     enum difficulty difficulty, const struct tally *tally);

bool progress_has_reached(const struct progress *progress, int number);

/* On that layout, and on all the level's others. It is an assisted time only if there is no other.
 */
struct best_time progress_best(const struct progress *progress, struct level_layout level,
                               enum difficulty difficulty);
struct best_time progress_best_elsewhere(const struct progress *progress, struct level_layout level,
                                         enum difficulty difficulty);

/* Adds every line that makes sense to `progress`; the other lines are errors in `report`. False,
 * adding nothing, for text from a newer release. */
bool progress_read(struct progress *progress, const char *text, struct report *report);

/* `text`, edited in place so that it holds whatever is better in `wanted`; for NULL, a new file.
 * The caller frees the result, which is NULL when out of memory. */
char *progress_edit(const char *text, const struct progress *wanted);
