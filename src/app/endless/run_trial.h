/* Lets the autopilot play an endless run. It takes the first upgrade on offer each time. */
#pragma once

#include "app/endless/floors.h"
#include "bot/trial.h"

enum {
    RUN_TRIAL_FLOORS = 20
};

struct run_trial {
    uint32_t seed;
    struct level_start start;
    bool is_clumsy;
    void (*after_floor)(void *context, const struct loaded_level *floor, const struct trial *trial);
    void *context;
};

/* Goes on until a floor is not finished, or RUN_TRIAL_FLOORS are. False only if one could not be
 * played at all. */
bool run_trial_play(const struct run_trial *run, struct error *error);
