/* A driver written for a pad names its buttons, and leaves gaps among their codes. The generic HID
 * driver only counts up from BTN_JOYSTICK or BTN_GAMEPAD, so there BTN_SOUTH means "the first", and
 * the family of the pad has to be told from how many buttons and axes it has. */
#include "platform/input/pad/guess.h"

#include "base/array.h"

#include <libevdev/libevdev.h>
#include <string.h>

enum {
    VENDOR_THRUSTMASTER = 0x044f,
    VENDOR_MICROSOFT = 0x045e,
    VENDOR_LOGITECH = 0x046d,
    VENDOR_SONY = 0x054c,
    VENDOR_NINTENDO = 0x057e,
    VENDOR_PERSONAL_COMMUNICATION = 0x0810, /* adapters for PlayStation 2 pads */
    VENDOR_SHANWAN = 0x2563,
    VENDOR_VALVE = 0x28de,
    VENDOR_8BITDO = 0x2dc8,
    ANDROID_BUTTONS = 15,
    XPAD_FLAT = 128,
    NO = -1,
};

struct unknown_pad {
    const struct libevdev *evdev;
    const struct pad_numbering *numbering;
    int vendor;
    int buttons; /* not counting keys */
    struct pad_layout *layout;
};

/* The numbers of the buttons from PAD_SOUTH to PAD_RIGHT_THUMB. */
struct button_order {
    int numbers[PAD_LEFT];
};

static const struct button_order playstation_3_order = {{1, 2, 0, 3, 4, 5, 6, 7, 8, 9, 10, 11}};
static const struct button_order clockwise_order = {{2, 1, 3, 0, 4, 5, 6, 7, 8, 9, 10, 11}};
static const struct button_order adapter_order = {{2, 1, 3, 0, 6, 7, 4, 5, 8, 9, 10, 11}};
static const struct button_order thrustmaster_order = {{0, 2, 1, 3, 4, 6, 5, 7, 8, 9, 10, 11}};
static const struct button_order xbox_order = {{0, 1, 2, 3, 4, 5, NO, NO, 6, 7, 8, 9}};
/* These claim ten buttons, but have only one on each shoulder. */
static const struct button_order snes_order = {{2, 1, 3, 0, 4, 5, NO, NO, 8, 9, NO, NO}};
static const struct button_order famicom_order = {{1, 0, 3, 2, 4, 5, NO, NO, 6, 7, NO, NO}};
static const struct button_order six_button_order = {{0, 1, 2, NO, NO, 3, NO, NO, 4, 5, NO, NO}};
static const struct button_order four_button_order = {{0, 1, NO, NO, NO, NO, NO, NO, 2, 3, NO, NO}};

static bool has_key(const struct unknown_pad *pad, unsigned code) {
    return libevdev_has_event_code(pad->evdev, EV_KEY, code);
}

static bool has_axes(const struct unknown_pad *pad, unsigned first, unsigned second) {
    return pad_axis_index(pad->numbering, first) >= 0 &&
           pad_axis_index(pad->numbering, second) >= 0;
}

/* Each of these leaves the control alone if the pad lacks the code. */

static void set_key(const struct unknown_pad *pad, enum pad_control control, unsigned code) {
    if (has_key(pad, code)) {
        pad->layout->sources[control] = pad_button_source(pad_button_index(pad->numbering, code));
    }
}

static bool set_triggers(const struct unknown_pad *pad, unsigned left, unsigned right) {
    const unsigned codes[] = {left, right};
    for (int i = 0; i < 2 && has_axes(pad, left, right); i++) {
        pad->layout->trigger_buttons[i] = pad->layout->sources[PAD_LEFT_TRIGGER + i];
        pad->layout->sources[PAD_LEFT_TRIGGER + i] =
            pad_axis_source(pad_axis_index(pad->numbering, codes[i]), -AXIS_END, AXIS_END);
    }
    return has_axes(pad, left, right);
}

static bool set_stick(const struct unknown_pad *pad, enum pad_control left, unsigned x,
                      unsigned y) {
    const unsigned codes[] = {x, x, y, y};
    for (int i = 0; i < ARRAY_LENGTH(codes) && has_axes(pad, x, y); i++) {
        pad->layout->sources[left + i] = pad_axis_source(pad_axis_index(pad->numbering, codes[i]),
                                                         0, i % 2 ? AXIS_END : -AXIS_END);
    }
    return has_axes(pad, x, y);
}

static bool set_right_stick(const struct unknown_pad *pad, unsigned x, unsigned y) {
    return set_stick(pad, PAD_RIGHT_STICK_LEFT, x, y);
}

static void guess_direction_pad(const struct unknown_pad *pad, bool has_names) {
    static const int directions[] = {HAT_LEFT, HAT_RIGHT, HAT_UP, HAT_DOWN};
    static const unsigned keys[] = {BTN_DPAD_LEFT, BTN_DPAD_RIGHT, BTN_DPAD_UP, BTN_DPAD_DOWN};
    for (int i = 0; i < ARRAY_LENGTH(directions); i++) {
        if (pad->numbering->hat_count > 0) {
            pad->layout->sources[PAD_LEFT + i] = pad_hat_source(0, directions[i]);
        } else if (has_names) { /* the wireless Xbox 360 pad */
            set_key(pad, PAD_LEFT + i, BTN_TRIGGER_HAPPY1 + i);
        }
        set_key(pad, PAD_LEFT + i, keys[i]);
    }
}

/* Pads that name their buttons. */

/* Xbox and Android pads go by the letters on the buttons, and BTN_X is the code of BTN_NORTH. */
static bool has_xbox_letters(const struct unknown_pad *pad) {
    const char *name = libevdev_get_name(pad->evdev);
    const struct input_absinfo *x = libevdev_get_abs_info(pad->evdev, ABS_X);
    bool is_xpad = x && x->minimum == INT16_MIN && x->flat == XPAD_FLAT;
    return pad->vendor != VENDOR_SONY && pad->vendor != VENDOR_NINTENDO &&
           (is_xpad || pad->vendor == VENDOR_MICROSOFT || pad->vendor == VENDOR_VALVE ||
            strcasestr(name, "xbox") || strcasestr(name, "x-box") || !has_key(pad, BTN_TL2) ||
            has_key(pad, BTN_C) || has_axes(pad, ABS_BRAKE, ABS_GAS));
}

/* 8BitDo sends Android's letters too, but prints them where Nintendo does on most of its pads. */
static bool has_nintendo_letters(const struct unknown_pad *pad) {
    return pad->vendor == VENDOR_8BITDO && pad->buttons >= ANDROID_BUTTONS && has_key(pad, BTN_C) &&
           !strcasestr(libevdev_get_name(pad->evdev), "ultimate");
}

static void guess_named_buttons(const struct unknown_pad *pad) {
    static const unsigned keys[PAD_LEFT] = {BTN_SOUTH,  BTN_EAST,  BTN_WEST,   BTN_NORTH,
                                            BTN_TL,     BTN_TR,    BTN_TL2,    BTN_TR2,
                                            BTN_SELECT, BTN_START, BTN_THUMBL, BTN_THUMBR};
    /* Each gives way to the usual key, if the pad has that too. */
    set_key(pad, PAD_LEFT_BUMPER, BTN_Z); /* the first Xbox pad's white and black */
    set_key(pad, PAD_RIGHT_BUMPER, BTN_C);
    set_key(pad, PAD_SELECT, KEY_BACK);
    for (int control = 0; control < PAD_LEFT; control++) {
        set_key(pad, control, keys[control]);
    }
    if (has_nintendo_letters(pad)) {
        set_key(pad, PAD_SOUTH, BTN_B);
        set_key(pad, PAD_EAST, BTN_A);
    } else if (has_xbox_letters(pad)) {
        set_key(pad, PAD_WEST, BTN_X);
        set_key(pad, PAD_NORTH, BTN_Y);
    }
}

/* Z and RZ are the triggers, unless those are elsewhere and the right stick is not. */
static void guess_named_axes(const struct unknown_pad *pad) {
    bool has_pedals = has_axes(pad, ABS_BRAKE, ABS_GAS);
    bool is_z_a_stick = !has_axes(pad, ABS_RX, ABS_RY) && (has_pedals || has_key(pad, BTN_TR2));
    bool has_right_stick =
        is_z_a_stick ? set_right_stick(pad, ABS_Z, ABS_RZ) : set_right_stick(pad, ABS_RX, ABS_RY);
    if (has_pedals && has_right_stick) { /* on a wheel they are real pedals */
        set_triggers(pad, ABS_BRAKE, ABS_GAS);
    } else if (!is_z_a_stick && !set_triggers(pad, ABS_Z, ABS_RZ)) {
        set_triggers(pad, ABS_HAT2Y, ABS_HAT2X);
    }
}

/* Pads that number their buttons. */

static bool has_six_axes(const struct unknown_pad *pad) {
    return has_axes(pad, ABS_Z, ABS_RZ) && has_axes(pad, ABS_RX, ABS_RY);
}

static const struct button_order *choose_order(const struct unknown_pad *pad) {
    if (pad->buttons < 8) {
        return pad->buttons < 6 ? &four_button_order : &six_button_order;
    }
    if (pad->buttons < 12 && has_axes(pad, ABS_RX, ABS_RY) && pad->numbering->hat_count > 0) {
        return &xbox_order;
    }
    if (pad->buttons < 10) {
        return &famicom_order;
    }
    if (pad->vendor == VENDOR_LOGITECH) {
        return &playstation_3_order;
    }
    if (pad->buttons < 12 && !pad_layout_has(pad->layout, PAD_RIGHT_STICK_LEFT)) {
        return &snes_order;
    }
    if (pad->buttons > 12) {
        return pad->vendor == VENDOR_SHANWAN ? &clockwise_order : &playstation_3_order;
    }
    return pad->vendor == VENDOR_THRUSTMASTER             ? &thrustmaster_order
           : pad->vendor == VENDOR_PERSONAL_COMMUNICATION ? &adapter_order
                                                          : &clockwise_order;
}

/* A throttle, a rudder or a pedal stays where it is put, so none is taken for a stick. */
static void guess_numbered_stick(const struct unknown_pad *pad) {
    if (pad->vendor == VENDOR_PERSONAL_COMMUNICATION && set_right_stick(pad, ABS_RZ, ABS_Z)) {
        return;
    }
    /* DragonRise's chip has a Z axis that is wired to nothing. */
    static const unsigned pairs[][2] = {
        {ABS_RX, ABS_RY}, {ABS_RX, ABS_RZ}, {ABS_Z, ABS_RZ}, {ABS_Z, ABS_RX}};
    for (int i = 0; i < ARRAY_LENGTH(pairs); i++) {
        if (set_right_stick(pad, pairs[i][0], pairs[i][1])) {
            return;
        }
    }
}

static void guess_numbered(const struct unknown_pad *pad) {
    guess_numbered_stick(pad);
    const struct button_order *order = choose_order(pad);
    for (int control = 0; control < PAD_LEFT; control++) {
        if (order->numbers[control] != NO && order->numbers[control] < pad->buttons) {
            pad->layout->sources[control] = pad_button_source(order->numbers[control]);
        }
    }
    if (order == &xbox_order && has_six_axes(pad)) {
        set_triggers(pad, ABS_Z, ABS_RZ);
    } else if (has_six_axes(pad)) { /* as on a PlayStation 4 pad */
        set_right_stick(pad, ABS_Z, ABS_RZ);
        set_triggers(pad, ABS_RX, ABS_RY);
    }
}

static int count_buttons(const struct pad_numbering *numbering) {
    int count = 0;
    for (int i = 0; i < numbering->button_count; i++) {
        unsigned code = numbering->buttons[i];
        count += (code >= BTN_MISC && code < BTN_MOUSE) ||
                 (code >= BTN_JOYSTICK && code < BTN_DIGI) || code >= BTN_TRIGGER_HAPPY;
    }
    return count;
}

static bool has_gaps(const struct unknown_pad *pad) {
    for (unsigned code = BTN_GAMEPAD; code < BTN_THUMBR; code++) {
        if (!has_key(pad, code) && has_key(pad, code + 1)) {
            return true;
        }
    }
    return false;
}

struct pad_guess pad_guess(const struct libevdev *evdev, const struct pad_numbering *numbering) {
    struct pad_guess guess = {0};
    struct unknown_pad pad = {evdev, numbering, libevdev_get_id_vendor(evdev),
                              count_buttons(numbering), &guess.layout};
    bool has_names = has_gaps(&pad);
    /* Android's numbers are chosen to fall on the right names. */
    bool is_android = has_key(&pad, BTN_GAMEPAD) && pad.buttons >= ANDROID_BUTTONS;
    set_stick(&pad, PAD_LEFT_STICK_LEFT, ABS_X, ABS_Y);
    guess_direction_pad(&pad, has_names);
    if (has_names || is_android) {
        guess_named_buttons(&pad);
        guess_named_axes(&pad);
        if (!has_names && numbering->axis_count <= 2 && numbering->hat_count == 0) {
            /* It is shaped like a SNES pad, and only claims to have triggers. */
            guess.layout.sources[PAD_LEFT_TRIGGER] = (struct pad_source){0};
            guess.layout.sources[PAD_RIGHT_TRIGGER] = (struct pad_source){0};
        }
    } else {
        guess_numbered(&pad);
    }
    guess.is_doubtful = !has_names;
    return guess;
}
