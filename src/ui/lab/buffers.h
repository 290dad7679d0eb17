/* What the lab keeps from frame to frame. Its pictures go into ordinary surfaces, where they can be
 * read back, and the frame is composed from those. */
#pragma once

#include "render/trace/inspect.h"
#include "ui/hud/timing.h"
#include "ui/lab/lab.h"

/* All zero is empty. */
struct lab_buffers {
    struct surface backdrop, scratch; /* both of the frame's size */
    struct render_times float_times, fixed_times;
    bool fixed_goes_first;
    struct inspected_step steps[2][LAB_MAX_STEPS];
};

/* Allocates only when the size has changed. */
bool lab_buffers_fit(struct lab_buffers *buffers, int width, int height, struct error *error);
void lab_buffers_destroy(struct lab_buffers *buffers);
