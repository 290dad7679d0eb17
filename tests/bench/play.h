/* Workloads that draw what a player sees, through the code that play uses. */
#pragma once

#include "timing.h"

/* Zero means the float caster, one thread, the best kernels and full light. */
struct play_options {
    bool is_fixed;
    int threads;
    const char *simd;
    bool simple_light;
    bool xray;
    int width, height; /* as in struct workload */
};

/* The autopilot playing a level of the campaign, with a frame after every `ticks_per_frame`. */
struct workload play_demo(int level, int ticks_per_frame, struct play_options options,
                          struct error *error);

/* The same for a level's text. */
struct workload play_text(const char *text, int ticks_per_frame, struct play_options options,
                          struct error *error);

/* The walk of hall.h, in a hall of any size with a view of HALL_SIDE tiles. */
struct workload play_hall(int side, struct play_options options, struct error *error);

/* How many ticks the attract mode of a level takes to reach the exit, or `limit`; 0 on failure. */
int play_demo_length(int level, int limit, struct error *error);
