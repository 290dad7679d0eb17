#include "platform/input/pad.h"

#include <libevdev/libevdev.h>
#include <stdlib.h>
#include <string.h>

enum {
    MICROSOFT_VENDOR_ID = 0x045e,
    MIN_DEAD_ZONE = FIXED(15, 100),
    MAX_DEAD_ZONE = FIXED_HALF,
    /* Of a trigger's travel from -1 to 1. They differ so that a resting finger does not chatter. */
    TRIGGER_PRESS = FIXED(-2, 10),
    TRIGGER_RELEASE = FIXED(-5, 10),
};

const uint16_t pad_button_codes[PAD_BUTTON_COUNT] = {
    BTN_SOUTH,     BTN_EAST,       BTN_WEST,    BTN_NORTH,     BTN_TL,     BTN_TR,
    BTN_TL2,       BTN_TR2,        BTN_SELECT,  BTN_START,     BTN_THUMBL, BTN_THUMBR,
    BTN_DPAD_LEFT, BTN_DPAD_RIGHT, BTN_DPAD_UP, BTN_DPAD_DOWN,
};
const uint16_t pad_axis_codes[PAD_AXIS_COUNT] = {ABS_X, ABS_Y, ABS_RX, ABS_RY};

static bool has_key(const struct libevdev *evdev, unsigned code) {
    return libevdev_has_event_code(evdev, EV_KEY, code);
}

static bool has_axes(const struct libevdev *evdev, unsigned first, unsigned second) {
    return libevdev_has_event_code(evdev, EV_ABS, first) &&
           libevdev_has_event_code(evdev, EV_ABS, second);
}

static void swap_buttons(struct pad *pad, enum pad_button a, enum pad_button b) {
    uint16_t source = pad->button_sources[a];
    pad->button_sources[a] = pad->button_sources[b];
    pad->button_sources[b] = source;
}

/* Xbox drivers name buttons by their letters, and BTN_X is the code of BTN_NORTH. */
static bool has_xbox_letters(const struct libevdev *evdev) {
    const char *name = libevdev_get_name(evdev);
    return libevdev_get_id_vendor(evdev) == MICROSOFT_VENDOR_ID || strcasestr(name, "xbox") ||
           strcasestr(name, "x-box");
}

static void map_buttons(struct pad *pad, const struct libevdev *evdev) {
    memcpy(pad->button_sources, pad_button_codes, sizeof pad->button_sources);
    if (!has_key(evdev, BTN_SOUTH)) { /* a cheap pad, which only numbers its buttons */
        for (int button = PAD_SOUTH; button <= PAD_RIGHT_THUMB; button++) {
            pad->button_sources[button] = BTN_TRIGGER + button;
        }
    } else if (has_xbox_letters(evdev)) {
        swap_buttons(pad, PAD_WEST, PAD_NORTH);
        if (!has_key(evdev, BTN_DPAD_LEFT)) { /* the wireless Xbox 360 pad */
            for (int button = PAD_LEFT; button <= PAD_DOWN; button++) {
                pad->button_sources[button] = BTN_TRIGGER_HAPPY1 + button - PAD_LEFT;
            }
        }
    }
}

static void set_pair(uint16_t *sources, unsigned first, unsigned second) {
    sources[0] = first;
    sources[1] = second;
}

/* Z and RZ are the triggers, unless those are elsewhere and the right stick is not. */
static void map_axes(struct pad *pad, const struct libevdev *evdev) {
    bool is_cheap = !has_key(evdev, BTN_SOUTH);
    bool has_pedals = has_axes(evdev, ABS_BRAKE, ABS_GAS);
    bool has_z = has_axes(evdev, ABS_Z, ABS_RZ);
    bool has_rx = has_axes(evdev, ABS_RX, ABS_RY);
    bool z_is_stick = has_z && !has_rx && (is_cheap || has_pedals || has_key(evdev, BTN_TR2));

    set_pair(&pad->axis_sources[PAD_LEFT_X], ABS_X, ABS_Y);
    if (has_rx) {
        set_pair(&pad->axis_sources[PAD_RIGHT_X], ABS_RX, ABS_RY);
    } else if (z_is_stick) {
        set_pair(&pad->axis_sources[PAD_RIGHT_X], ABS_Z, ABS_RZ);
    } else { /* with only one stick, turning matters more than strafing */
        pad->axis_sources[PAD_LEFT_X] = PAD_NO_SOURCE;
        set_pair(&pad->axis_sources[PAD_RIGHT_X], ABS_X, PAD_NO_SOURCE);
    }

    if (has_pedals) {
        set_pair(pad->trigger_sources, ABS_BRAKE, ABS_GAS);
    } else if (has_z && !z_is_stick && !is_cheap) {
        set_pair(pad->trigger_sources, ABS_Z, ABS_RZ);
    } else {
        set_pair(pad->trigger_sources, PAD_NO_SOURCE, PAD_NO_SOURCE);
    }
}

/* Cheap one-stick pads claim ten buttons, but have only one on each shoulder. */
static bool lacks_triggers(const struct pad *pad, const struct libevdev *evdev) {
    bool is_retro = !has_key(evdev, BTN_SOUTH) && pad->axis_sources[PAD_RIGHT_Y] == PAD_NO_SOURCE;
    return pad->trigger_sources[0] == PAD_NO_SOURCE &&
           (is_retro || !has_key(evdev, pad->button_sources[PAD_RIGHT_TRIGGER]));
}

void pad_init(struct pad *pad, const struct libevdev *evdev) {
    *pad = (struct pad){0};
    map_buttons(pad, evdev);
    map_axes(pad, evdev);
    if (lacks_triggers(pad, evdev)) { /* firing matters more than changing weapon */
        swap_buttons(pad, PAD_LEFT_BUMPER, PAD_LEFT_TRIGGER);
        swap_buttons(pad, PAD_RIGHT_BUMPER, PAD_RIGHT_TRIGGER);
    }
    pad_update(pad, evdev);
}

void pad_hear_axis(struct pad *pad, unsigned code) {
    pad->axes_heard |= UINT64_C(1) << code;
}

/* NULL for an axis that says nothing. */
static const struct input_absinfo *live_axis(const struct pad *pad, const struct libevdev *evdev,
                                             unsigned code) {
    bool is_heard = code <= ABS_MAX && (pad->axes_heard >> code & 1);
    const struct input_absinfo *axis = is_heard ? libevdev_get_abs_info(evdev, code) : NULL;
    return axis && axis->maximum > axis->minimum ? axis : NULL;
}

/* Of half the axis's range, at most 1 either way. */
static fixed share_of_half_range(const struct input_absinfo *axis, int64_t twice_amount) {
    int64_t share = twice_amount * FIXED_ONE / ((int64_t)axis->maximum - axis->minimum);
    return llabs(share) <= FIXED_ONE ? (fixed)share : share < 0 ? -FIXED_ONE : FIXED_ONE;
}

static fixed axis_position(const struct input_absinfo *axis) {
    return share_of_half_range(axis, 2 * (int64_t)axis->value - axis->minimum - axis->maximum);
}

/* Rises from 0 at the edge of the dead zone. */
static fixed stick_position(const struct input_absinfo *axis) {
    if (!axis) {
        return 0;
    }
    fixed dead_zone =
        int_clamp(share_of_half_range(axis, 2 * (int64_t)axis->flat), MIN_DEAD_ZONE, MAX_DEAD_ZONE);
    fixed position = axis_position(axis);
    fixed beyond = position - int_clamp(position, -dead_zone, dead_zone);
    return fixed_div(beyond, FIXED_ONE - dead_zone);
}

static bool is_pulled(const struct input_absinfo *axis, bool was_pulled) {
    return axis && axis_position(axis) > (was_pulled ? TRIGGER_RELEASE : TRIGGER_PRESS);
}

void pad_update(struct pad *pad, const struct libevdev *evdev) {
    struct pad_state state;
    for (int button = 0; button < PAD_BUTTON_COUNT; button++) {
        state.buttons[button] =
            libevdev_get_event_value(evdev, EV_KEY, pad->button_sources[button]);
    }
    for (int axis = 0; axis < PAD_AXIS_COUNT; axis++) {
        state.axes[axis] = stick_position(live_axis(pad, evdev, pad->axis_sources[axis]));
    }
    for (int i = 0; i < 2; i++) {
        int trigger = PAD_LEFT_TRIGGER + i;
        state.buttons[trigger] |=
            is_pulled(live_axis(pad, evdev, pad->trigger_sources[i]), pad->state.buttons[trigger]);
        fixed hat = stick_position(live_axis(pad, evdev, ABS_HAT0X + i));
        state.buttons[PAD_LEFT + 2 * i] |= hat < 0;
        state.buttons[PAD_RIGHT + 2 * i] |= hat > 0;
    }
    pad->state = state;
}
