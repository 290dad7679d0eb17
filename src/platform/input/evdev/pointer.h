/* Makes a mouse of a device that reports positions: a touchpad, or a virtual machine's tablet. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct libevdev;

/* Starts zeroed. Each pair is X, then Y. */
struct pointer {
    bool is_heard[2];   /* until then a tablet's position is meaningless */
    bool has_origin[2]; /* for the next motion */
    int64_t origin[2];  /* in a mouse's counts */
    int fingers;
};

struct pointer_motion {
    int32_t counts[2];
};

/* For each EV_ABS event. */
void pointer_hear_axis(struct pointer *pointer, unsigned code);

/* Call at the end of each report. */
struct pointer_motion pointer_update(struct pointer *pointer, const struct libevdev *evdev);
