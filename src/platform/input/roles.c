#include "platform/input/roles.h"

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

unsigned roles_of(const struct libevdev *evdev) {
    /* Nearly every USB keyboard claims a power key; anything else that does is a power button. */
    bool is_power_button = has_key(evdev, KEY_POWER) && !is_keyboard(evdev);
    if (is_power_button || libevdev_get_id_bustype(evdev) == BUS_CEC ||
        libevdev_has_property(evdev, INPUT_PROP_ACCELEROMETER)) {
        return 0;
    }
    bool is_pad = has_key(evdev, BTN_SOUTH) || has_key(evdev, BTN_TRIGGER);
    return (has_typing_keys(evdev) ? ROLE_KEYS : 0) | (is_keyboard(evdev) ? ROLE_KEYBOARD : 0) |
           (is_mouse(evdev) ? ROLE_MOUSE : 0) | (is_pad ? ROLE_PAD : 0);
}
