/* Chooses the resolution scale that holds the refresh rate, from how long frames take.
 *
 * It goes coarser while frames miss. It goes finer only after seconds in which the finer scale
 * would have fitted with room to spare, and never returns to a scale that has failed twice.
 *
 * Simple light is one more such step, taken just before the picture would fall below 640x360. */
#pragma once

#include "platform/display.h"

struct auto_scale {
    int scale;
    bool simple_light;
    int finest, coarsest;
    int simple_from; /* the scale at which full light is given up; 0 for none */
    int64_t refresh_ns;
    int failures[DISPLAY_MAX_SCALE + 1];
    int light_failures;
    struct {
        int frames, missed;
        int64_t elapsed_ns;
    } window;
    int64_t calm_ns; /* how long the next better step would have fitted */
};

/* `chosen_scale` is 0 to let the scale vary. */
struct auto_scale auto_scale_make(const struct display_info *display, int chosen_scale,
                                  bool may_simplify_light);

/* `work_ns` is the time that one frame took, waiting aside. True when frames have been missing
 * the refresh rate, whether or not there was a cheaper step to take. */
bool auto_scale_update(struct auto_scale *control, int64_t work_ns);
