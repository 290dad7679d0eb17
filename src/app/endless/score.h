/* How well an endless run has gone. */
#pragma once

#include "app/loading/run.h"

/* A run as it stands, or as it ended. */
struct run_result {
    uint32_t id, seed;
    enum difficulty difficulty;
    int depth; /* of the floor that it reached */
    int score, kills, seconds;
    bool is_assisted;
    uint32_t day; /* as seed_of_day() gives it; 0 until the run has ended */
};

static inline int run_depth(const struct run *run) {
    return run->levels + 1;
}

/* In each of these, `game` is on the floor that `run` has reached. */

/* What that floor has earned so far. */
int score_of_floor(const struct run *run, const struct game *game);

struct run run_after_floor(const struct run *run, const struct game *game);
struct run_result run_result_of(const struct run *run, const struct game *game);
