/* How far the player has got in a pack, and the best times. */
#pragma once

#include "app/store/level_layout.h"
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
    /* What its file calls each level, by number. With none, that is the number itself. */
    bool has_ids;
    int ids[MAX_PACK_LEVELS + 1];
    int count;
    struct best_times times[MAX_TIMED_LAYOUTS]; /* by level, then by layout */
};

/* Which of the best times is meant. */
struct time_index {
    struct level_layout level;
    enum difficulty difficulty;
    bool is_assisted;
};

struct best_time {
    int ticks; /* 0 for none */
    bool is_assisted;
};

/* Notes that a level was finished, and where it led (0 for nowhere). True for a new best time. */
bool progress_record(struct progress *progress, struct level_layout level, int next_number,
                     enum difficulty difficulty, const struct tally *tally);

bool progress_has_reached(const struct progress *progress, int number);

/* On that layout, and on the level's others. An assisted time is given only for want of another. */
struct best_time progress_best(const struct progress *progress, struct level_layout level,
                               enum difficulty difficulty);
struct best_time progress_best_elsewhere(const struct progress *progress, struct level_layout level,
                                         enum difficulty difficulty);

/* The steps of progress_record(), for reading a file. */
void progress_reach(struct progress *progress, int number);
void progress_reach_after(struct progress *progress, int finished);
bool progress_has_room_for(const struct progress *progress, struct level_layout level);
bool progress_improve(struct progress *progress, struct time_index index, int ticks);

/* 0 for none. */
int progress_ticks(const struct progress *progress, struct time_index index);

static inline bool ticks_are_better(int ticks, int best_ticks) {
    return ticks != 0 && (best_ticks == 0 || ticks < best_ticks);
}
