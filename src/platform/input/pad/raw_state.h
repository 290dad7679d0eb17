/* What is being done to a pad's buttons, hats and axes, whatever they are for. Nothing counts that
 * was already so when the pad was opened, or when it first said where everything is. */
#pragma once

#include "platform/input/pad/axis.h"
#include "platform/input/pad/numbering.h"

/* A button, or one direction of a hat. */
struct pad_switch {
    bool is_down;
    bool is_stuck; /* it has not been seen up */
};

enum {
    HAT_DIRECTION_COUNT = 4
};

struct pad_raw_state {
    struct pad_numbering numbering;
    struct pad_switch buttons[KEY_CNT];
    struct pad_switch hats[PAD_MAX_HATS][HAT_DIRECTION_COUNT];
    struct pad_axis axes[ABS_CNT];
    int64_t opened_ns;
    bool has_reported;
};

void pad_raw_state_init(struct pad_raw_state *raw, const struct libevdev *evdev, int64_t now_ns);

/* Call at the end of each report, with its time. */
void pad_raw_state_update(struct pad_raw_state *raw, const struct libevdev *evdev, int64_t now_ns);

/* These run from 0 to 1, and are 0 for a source that the pad lacks. See axis.h. */
fixed pad_raw_state_travel(const struct pad_raw_state *raw, struct pad_source source);
fixed pad_raw_state_tilt(const struct pad_raw_state *raw, struct pad_source source);
