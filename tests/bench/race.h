/* Times several jobs in turns, so that whatever slows the machine slows them all. */
#pragma once

#include "base/surface.h"

enum {
    RACE_WIDTH = 1920,
    RACE_HEIGHT = 1080,
    RACE_MAX_FRAMES = 600,
};

struct contender {
    void *state;
    bool (*advance)(void *state, struct error *error); /* before each frame, untimed; may be NULL */
    int (*draw)(void *state, const struct surface *target); /* returns the sprites in view */
    void (*destroy)(void *state);
    bool is_threaded;
    int width, height; /* 0 for RACE_WIDTH by RACE_HEIGHT */

    /* Results. */
    double times_ms[RACE_MAX_FRAMES];
    double median_ms;
    double mean_sprites;
};

/* Times `frames` frames of each contender, into two alternating buffers that nothing reads, and
 * destroys their states. A contender that could not be made has no `draw`, and fails the race with
 * `error` as it stands. */
bool race_run(struct contender *contenders, int count, int frames, struct error *error);

/* The calling thread's time on a core. Unlike the time of day, it leaves out other programs. */
double thread_time_ms(void);

/* Sorts `values`. */
double percentile(double *values, int count, int percent);
