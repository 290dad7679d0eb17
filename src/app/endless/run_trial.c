#include "app/endless/run_trial.h"

bool run_trial_play(const struct run_trial *run, struct error *error) {
    struct level_start start = run->start;
    start.is_unseen = true;
    struct loaded_level *floor = floor_open_first(run->seed, start, (struct keep_alive){0}, error);
    struct trial trial;
    bool has_ended = false;
    while (!has_ended && floor != NULL && trial_run(&trial, floor->game, run->is_clumsy, error)) {
        run->after_floor(run->context, floor, &trial);
        has_ended = trial.verdict != VERDICT_FINISHED || run_depth(&floor->run) == RUN_TRIAL_FLOORS;
        if (!has_ended) {
            struct loaded_level *finished = floor;
            floor = floor_open_next(finished, 0, start, (struct keep_alive){0}, error);
            loaded_level_destroy(finished);
        }
    }
    loaded_level_destroy(floor);
    return has_ended;
}
