#include "platform/input/evdev/pointer.h"

#include "base/array.h"

#include <libevdev/libevdev.h>

/* From edge to edge. At the usual sensitivity, a tablet's width is a whole turn, a touchpad's half
 * of one, and the height of either is from straight up to straight down. */
enum {
    TABLET_WIDTH_COUNTS = 4500,
    TOUCHPAD_WIDTH_COUNTS = 2250,
    HEIGHT_COUNTS = 1400,
};

void pointer_hear_axis(struct pointer *pointer, unsigned code) {
    if (code == ABS_X || code == ABS_Y) {
        pointer->is_heard[code == ABS_Y] = true;
    }
}

static int count_fingers(const struct libevdev *evdev) {
    static const unsigned tools[] = {BTN_TOOL_DOUBLETAP, BTN_TOOL_TRIPLETAP, BTN_TOOL_QUADTAP,
                                     BTN_TOOL_QUINTTAP};
    for (int i = 0; i < ARRAY_LENGTH(tools); i++) {
        if (libevdev_get_event_value(evdev, EV_KEY, tools[i])) {
            return i + 2;
        }
    }
    return libevdev_get_event_value(evdev, EV_KEY, BTN_TOUCH) != 0;
}

static int64_t position_in_counts(const struct input_absinfo *axis, int counts) {
    if (axis->maximum <= axis->minimum) {
        return 0;
    }
    int64_t range = (int64_t)axis->maximum - axis->minimum;
    int64_t offset = (int64_t)axis->value - axis->minimum;
    return (offset < 0 ? 0 : offset > range ? range : offset) * counts / range;
}

/* The position jumps when a finger lands or lifts, which is no motion. */
struct pointer_motion pointer_update(struct pointer *pointer, const struct libevdev *evdev) {
    bool is_touchpad = libevdev_has_event_code(evdev, EV_KEY, BTN_TOUCH);
    const int sizes[] = {is_touchpad ? TOUCHPAD_WIDTH_COUNTS : TABLET_WIDTH_COUNTS, HEIGHT_COUNTS};
    int fingers = is_touchpad ? count_fingers(evdev) : 1;
    struct pointer_motion motion = {0};
    for (int i = 0; i < 2; i++) {
        int64_t position = position_in_counts(libevdev_get_abs_info(evdev, ABS_X + i), sizes[i]);
        if (pointer->has_origin[i] && fingers > 0 && fingers == pointer->fingers) {
            motion.counts[i] = (int32_t)(position - pointer->origin[i]);
        }
        pointer->origin[i] = position;
        pointer->has_origin[i] = pointer->is_heard[i];
    }
    pointer->fingers = fingers;
    return motion;
}
