/* Times several jobs in turns, so that whatever slows the machine slows them all. */
#pragma once

#include "base/surface.h"

enum {
    TIMED_WIDTH = 1920,
    TIMED_HEIGHT = 1080,
    MAX_TIMED_FRAMES = 600,
};

struct workload {
    void *state;
    bool (*advance)(void *state, struct error *error); /* before each frame, untimed; may be NULL */
    int (*draw)(void *state, const struct surface *target); /* returns the sprites in view */
    void (*destroy)(void *state);
    bool is_threaded;
    int width, height; /* 0 for TIMED_WIDTH by TIMED_HEIGHT */

    /* Results. */
    double times_ms[MAX_TIMED_FRAMES];
    double median_ms;
    double mean_sprites;
};

/* Times `frames` frames of each workload, into two alternating buffers that nothing reads, and
 * destroys their states. A workload that could not be made has no `draw`, and fails the call with
 * `error` as it stands. */
bool time_in_turns(struct workload *workloads, int count, int frames, struct error *error);

/* The calling thread's time on a core. Unlike the time of day, it leaves out other programs. */
double thread_time_ms(void);

/* Sorts `values`. */
double percentile(double *values, int count, int percent);
