/* Devices that exist only in libevdev's memory, described as their drivers describe them. */
#include "base/array.h"
#include "base/random.h"
#include "platform/input/pad.h"
#include "platform/input/roles.h"
#include "support/suite.h"

#include <libevdev/libevdev.h>
#include <stdio.h>
#include <string.h>

#define LETTERS "KEY_ESC KEY_ENTER KEY_W KEY_A KEY_S KEY_D "
#define FACE "BTN_SOUTH BTN_EAST BTN_WEST BTN_NORTH BTN_TL BTN_TR ABS_X ABS_Y "
#define NUMBERED                                                                                   \
    "BTN_TRIGGER BTN_THUMB BTN_TOP2 BTN_PINKIE BTN_BASE BTN_BASE2 BTN_BASE4 ABS_X ABS_Y "
#define XBOX FACE "ABS_RX ABS_RY ABS_Z ABS_RZ ABS_HAT0X ABS_HAT0Y BTN_TRIGGER_HAPPY3"
#define XBOX_BLUETOOTH FACE "BTN_TL2 BTN_TR2 ABS_Z ABS_RZ ABS_GAS ABS_BRAKE"
#define SWITCH FACE "BTN_TL2 BTN_TR2 ABS_RX ABS_RY BTN_DPAD_LEFT"

/* Axes run from 0 to 255, and hats from -1 to 1. */
static struct libevdev *describe(const char *codes) {
    struct libevdev *evdev = libevdev_new();
    char words[512];
    snprintf(words, sizeof words, "%s", codes);
    char *rest;
    for (char *name = strtok_r(words, " ", &rest); name; name = strtok_r(NULL, " ", &rest)) {
        bool is_hat = strstr(name, "HAT");
        struct input_absinfo range = {.minimum = is_hat ? -1 : 0, .maximum = is_hat ? 1 : 255};
        int type = libevdev_event_type_from_code_name(name);
        ck_assert_int_eq(libevdev_enable_event_code(evdev, type,
                                                    libevdev_event_code_from_code_name(name),
                                                    type == EV_ABS ? &range : NULL),
                         0);
    }
    return evdev;
}

static const struct {
    const char *codes;
    unsigned roles;
} kinds[] = {
    {LETTERS "KEY_POWER", ROLE_KEYS | ROLE_KEYBOARD},
    {LETTERS "REL_X REL_Y BTN_LEFT", ROLE_KEYS | ROLE_KEYBOARD | ROLE_MOUSE},
    {"KEY_UP KEY_DOWN KEY_LEFTCTRL", ROLE_KEYS},
    {"REL_X REL_Y BTN_LEFT", ROLE_MOUSE},
    {XBOX, ROLE_PAD},
    {NUMBERED, ROLE_PAD},
    {"KEY_POWER", 0},
    {"KEY_POWER KEY_ENTER KEY_UP KEY_1", 0}, /* a remote control */
    {"KEY_VOLUMEUP KEY_BRIGHTNESSUP", 0},
    {"ABS_X ABS_Y BTN_LEFT BTN_TOUCH", 0}, /* a touch screen or tablet */
    {"ABS_X ABS_Y ABS_Z", 0},
};

START_TEST(roles_follow_from_capabilities) {
    struct libevdev *evdev = describe(kinds[_i].codes);
    ck_assert_uint_eq(roles_of(evdev), kinds[_i].roles);
    libevdev_free(evdev);
}

START_TEST(cec_and_motion_sensors_are_not_what_they_seem) {
    struct libevdev *evdev = describe(LETTERS XBOX);
    if (_i) {
        libevdev_set_id_bustype(evdev, BUS_CEC);
    } else {
        libevdev_enable_property(evdev, INPUT_PROP_ACCELEROMETER);
    }
    ck_assert_uint_eq(roles_of(evdev), 0);
    libevdev_free(evdev);
}

static void move(struct pad *pad, struct libevdev *evdev, const char *name, int value) {
    int type = libevdev_event_type_from_code_name(name);
    int code = libevdev_event_code_from_code_name(name);
    ck_assert_int_eq(libevdev_set_event_value(evdev, type, code, value), 0);
    if (type == EV_ABS) {
        pad_hear_axis(pad, code);
    }
    pad_update(pad, evdev);
}

enum {
    NOTHING = -1
};

static const struct {
    const char *name, *codes, *control;
    int value;
    int button, axis; /* the one thing that must be down, or pushed all the way */
} mappings[] = {
    {"Xbox", XBOX, "BTN_X", 1, PAD_WEST, NOTHING},
    {"Xbox", XBOX, "BTN_Y", 1, PAD_NORTH, NOTHING},
    {"Xbox", XBOX, "BTN_TR", 1, PAD_RIGHT_BUMPER, NOTHING},
    {"Xbox", XBOX, "ABS_Z", 255, PAD_LEFT_TRIGGER, NOTHING},
    {"Xbox", XBOX, "ABS_RZ", 255, PAD_RIGHT_TRIGGER, NOTHING},
    {"Xbox", XBOX, "ABS_RZ", 20, NOTHING, NOTHING},
    {"Xbox", XBOX, "ABS_HAT0X", 1, PAD_RIGHT, NOTHING},
    {"Xbox", XBOX, "ABS_HAT0Y", -1, PAD_UP, NOTHING},
    {"Xbox", XBOX, "BTN_TRIGGER_HAPPY3", 1, PAD_UP, NOTHING},
    {"Xbox", XBOX, "ABS_X", 255, NOTHING, PAD_LEFT_X},
    {"Xbox", XBOX, "ABS_RY", 255, NOTHING, PAD_RIGHT_Y},
    {"Xbox", XBOX, "ABS_X", 140, NOTHING, NOTHING},
    {"Xbox", XBOX_BLUETOOTH, "ABS_Z", 255, NOTHING, PAD_RIGHT_X},
    {"Xbox", XBOX_BLUETOOTH, "ABS_GAS", 255, PAD_RIGHT_TRIGGER, NOTHING},
    {"Switch", SWITCH, "BTN_NORTH", 1, PAD_NORTH, NOTHING},
    {"Switch", SWITCH, "BTN_TR2", 1, PAD_RIGHT_TRIGGER, NOTHING},
    {"Switch", SWITCH, "BTN_DPAD_LEFT", 1, PAD_LEFT, NOTHING},
    {"No triggers", FACE, "BTN_TR", 1, PAD_RIGHT_TRIGGER, NOTHING},
    {"Retro", NUMBERED, "BTN_TRIGGER", 1, PAD_SOUTH, NOTHING},
    {"Retro", NUMBERED, "BTN_PINKIE", 1, PAD_RIGHT_TRIGGER, NOTHING},
    {"Retro", NUMBERED, "BTN_BASE4", 1, PAD_START, NOTHING},
    {"Retro", NUMBERED, "ABS_X", 255, NOTHING, PAD_RIGHT_X},
    {"Retro", NUMBERED, "ABS_Y", 255, NOTHING, PAD_LEFT_Y},
    {"Twin", NUMBERED "ABS_Z ABS_RZ", "ABS_RZ", 255, NOTHING, PAD_RIGHT_Y},
    {"Twin", NUMBERED "ABS_Z ABS_RZ", "BTN_BASE2", 1, PAD_RIGHT_TRIGGER, NOTHING},
};

START_TEST(every_pad_looks_the_same) {
    struct libevdev *evdev = describe(mappings[_i].codes);
    libevdev_set_name(evdev, mappings[_i].name);
    struct pad pad;
    pad_init(&pad, evdev);
    move(&pad, evdev, mappings[_i].control, mappings[_i].value);
    for (int button = 0; button < PAD_BUTTON_COUNT; button++) {
        ck_assert_int_eq(pad.state.buttons[button], button == mappings[_i].button);
    }
    for (int axis = 0; axis < PAD_AXIS_COUNT; axis++) {
        ck_assert_int_eq(pad.state.axes[axis], axis == mappings[_i].axis ? FIXED_ONE : 0);
    }
    libevdev_free(evdev);
}

START_TEST(a_trigger_does_not_chatter) {
    struct libevdev *evdev = describe(XBOX);
    struct pad pad;
    pad_init(&pad, evdev);
    static const int travel[] = {85, 120, 85, 40, 85};
    for (int i = 0; i < ARRAY_LENGTH(travel); i++) {
        move(&pad, evdev, "ABS_RZ", travel[i]);
        ck_assert_int_eq(pad.state.buttons[PAD_RIGHT_TRIGGER], i == 1 || i == 2);
    }
    libevdev_free(evdev);
}

START_TEST(a_stick_of_any_range_runs_from_minus_one_to_one) {
    struct libevdev *evdev = describe(XBOX);
    struct pad pad;
    pad_init(&pad, evdev);
    struct random random = {1};
    for (int round = 0; round < 500; round++) {
        int reach = 1 << random_between(&random, 3, 30);
        struct input_absinfo range = {.minimum = random_between(&random, -reach, 0),
                                      .maximum = random_between(&random, 8, reach),
                                      .flat = random_between(&random, 0, reach)};
        libevdev_set_abs_info(evdev, ABS_X, &range);
        const int values[] = {INT32_MIN, range.minimum, (range.minimum + range.maximum) / 2,
                              range.maximum, INT32_MAX};
        for (int i = 0; i < ARRAY_LENGTH(values); i++) {
            move(&pad, evdev, "ABS_X", values[i]);
            ck_assert_int_eq(pad.state.axes[PAD_LEFT_X], int_clamp(i - 2, -1, 1) * FIXED_ONE);
        }
    }
    libevdev_free(evdev);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, roles_follow_from_capabilities, 0, ARRAY_LENGTH(kinds));
    tcase_add_loop_test(tests, cec_and_motion_sensors_are_not_what_they_seem, 0, 2);
    tcase_add_loop_test(tests, every_pad_looks_the_same, 0, ARRAY_LENGTH(mappings));
    tcase_add_test(tests, a_trigger_does_not_chatter);
    tcase_add_test(tests, a_stick_of_any_range_runs_from_minus_one_to_one);
}
