#include "platform/input/evdev/roles.h"

#include "base/array.h"

#include <libevdev/libevdev.h>
#include <stdbool.h>

static bool has_key(const struct libevdev *evdev, unsigned code) {
    return libevdev_has_event_code(evdev, EV_KEY, code);
}

static bool is_keyboard(const struct libevdev *evdev) {
    static const unsigned needed[] = {KEY_ESC, KEY_ENTER, KEY_W, KEY_A, KEY_S, KEY_D};
    for (int i = 0; i < ARRAY_LENGTH(needed); i++) {
        if (!has_key(evdev, needed[i])) {
            return false;
        }
    }
    return true;
}

/* The codes up to Delete are the main block, the keypad and the arrows. */
static bool has_typing_keys(const struct libevdev *evdev) {
    for (unsigned code = KEY_ESC; code <= KEY_DELETE; code++) {
        if (has_key(evdev, code)) {
            return true;
        }
    }
    return false;
}

static bool is_mouse(const struct libevdev *evdev) {
    return has_key(evdev, BTN_LEFT) && libevdev_has_event_code(evdev, EV_REL, REL_X) &&
           libevdev_has_event_code(evdev, EV_REL, REL_Y);
}

static bool has_position(const struct libevdev *evdev) {
    return libevdev_has_event_code(evdev, EV_ABS, ABS_X) &&
           libevdev_has_event_code(evdev, EV_ABS, ABS_Y);
}

static bool is_pad(const struct libevdev *evdev) {
    for (unsigned code = BTN_JOYSTICK; code <= BTN_THUMBR; code++) {
        if (has_key(evdev, code)) {
            /* A drawing tablet's own buttons borrow these codes. */
            return !has_key(evdev, BTN_STYLUS);
        }
    }
    return false;
}

/* Neither a touch screen nor a pen is one. */
static bool is_pointer(const struct libevdev *evdev) {
    return has_position(evdev) && !is_pad(evdev) && !has_key(evdev, BTN_TOOL_PEN) &&
           !libevdev_has_property(evdev, INPUT_PROP_DIRECT) &&
           has_key(evdev, has_key(evdev, BTN_TOUCH) ? BTN_TOOL_FINGER : BTN_LEFT);
}

unsigned roles_of(const struct libevdev *evdev) {
    /* Nearly every USB keyboard claims a power key; anything else that does is a power button. */
    bool is_power_button = has_key(evdev, KEY_POWER) && !is_keyboard(evdev);
    if (is_power_button || libevdev_get_id_bustype(evdev) == BUS_CEC ||
        libevdev_has_property(evdev, INPUT_PROP_ACCELEROMETER)) {
        return 0;
    }
    return (has_typing_keys(evdev) ? ROLE_KEYS : 0) | (is_keyboard(evdev) ? ROLE_KEYBOARD : 0) |
           (is_mouse(evdev) ? ROLE_MOUSE : 0) | (is_pad(evdev) ? ROLE_PAD : 0) |
           (is_pointer(evdev) ? ROLE_POINTER : 0);
}
