#include "described_device.h"

#include "base/array.h"
#include "platform/input/evdev/pointer.h"
#include "platform/input/evdev/roles.h"
#include "support/suite.h"

#include <string.h>

#define LETTERS "KEY_ESC KEY_ENTER KEY_W KEY_A KEY_S KEY_D "
#define PAD "BTN_SOUTH BTN_EAST ABS_X ABS_Y"
#define TABLET "ABS_X ABS_Y BTN_LEFT BTN_RIGHT REL_WHEEL"
#define TOUCHPAD "ABS_X ABS_Y BTN_LEFT BTN_TOUCH BTN_TOOL_FINGER BTN_TOOL_DOUBLETAP"

static const struct {
    const char *codes;
    unsigned roles;
} kinds[] = {
    {LETTERS "KEY_POWER", ROLE_KEYS | ROLE_KEYBOARD},
    {LETTERS "REL_X REL_Y BTN_LEFT", ROLE_KEYS | ROLE_KEYBOARD | ROLE_MOUSE},
    {"KEY_UP KEY_DOWN KEY_LEFTCTRL", ROLE_KEYS},
    {"REL_X REL_Y BTN_LEFT", ROLE_MOUSE},
    {PAD, ROLE_PAD},
    {PAD " BTN_LEFT", ROLE_PAD},
    {"288-295 ABS_X ABS_Y", ROLE_PAD},
    {"BTN_TL BTN_SELECT BTN_DPAD_UP ABS_X ABS_Y", ROLE_PAD}, /* a left Joy-Con */
    {TABLET, ROLE_POINTER},
    {TOUCHPAD, ROLE_POINTER},
    {"KEY_POWER", 0},
    {"KEY_POWER KEY_ENTER KEY_UP KEY_1", 0}, /* a remote control */
    {"KEY_VOLUMEUP KEY_BRIGHTNESSUP", 0},
    {"ABS_X ABS_Y BTN_LEFT BTN_TOUCH", 0}, /* a touch screen */
    {TOUCHPAD " BTN_TOOL_PEN", 0},
    {PAD " BTN_STYLUS", 0},
    {"ABS_X ABS_Y ABS_Z", 0},
};

START_TEST(roles_follow_from_capabilities) {
    struct libevdev *evdev = describe(kinds[_i].codes);
    ck_assert_uint_eq(roles_of(evdev), kinds[_i].roles);
    libevdev_free(evdev);
}

START_TEST(cec_and_motion_sensors_are_not_what_they_seem) {
    struct libevdev *evdev = describe(LETTERS PAD);
    if (_i) {
        libevdev_set_id_bustype(evdev, BUS_CEC);
    } else {
        libevdev_enable_property(evdev, INPUT_PROP_ACCELEROMETER);
    }
    ck_assert_uint_eq(roles_of(evdev), 0);
    libevdev_free(evdev);
}

static void expect_motion(struct pointer *pointer, struct libevdev *evdev, const char *changes,
                          int x, int y) {
    set_values(evdev, changes);
    for (unsigned code = ABS_X; code <= ABS_Y; code++) {
        if (strstr(changes, libevdev_event_code_get_name(EV_ABS, code))) {
            pointer_hear_axis(pointer, code);
        }
    }
    struct pointer_motion motion = pointer_update(pointer, evdev);
    ck_assert_int_eq(motion.counts[0], x);
    ck_assert_int_eq(motion.counts[1], y);
}

START_TEST(a_tablet_moves_from_where_it_is_first_heard) {
    struct libevdev *evdev = describe(TABLET);
    struct pointer pointer = {0};
    expect_motion(&pointer, evdev, "ABS_X=51", 0, 0);
    expect_motion(&pointer, evdev, "ABS_X=102 ABS_Y=255", 900, 0);
    expect_motion(&pointer, evdev, "ABS_X=51 ABS_Y=204", -900, -280);
    libevdev_free(evdev);
}

START_TEST(a_touchpad_moves_only_while_the_same_fingers_are_down) {
    struct libevdev *evdev = describe(TOUCHPAD);
    struct pointer pointer = {0};
    expect_motion(&pointer, evdev, "BTN_TOUCH=1 ABS_X=51 ABS_Y=51", 0, 0);
    expect_motion(&pointer, evdev, "ABS_X=102", 450, 0);
    expect_motion(&pointer, evdev, "BTN_TOUCH=0", 0, 0);
    expect_motion(&pointer, evdev, "ABS_X=10", 0, 0);
    expect_motion(&pointer, evdev, "BTN_TOUCH=1 ABS_X=204", 0, 0);
    expect_motion(&pointer, evdev, "BTN_TOOL_DOUBLETAP=1 ABS_X=51", 0, 0);
    expect_motion(&pointer, evdev, "ABS_Y=102", 0, 280);
    libevdev_free(evdev);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, roles_follow_from_capabilities, 0, ARRAY_LENGTH(kinds));
    tcase_add_loop_test(tests, cec_and_motion_sensors_are_not_what_they_seem, 0, 2);
    tcase_add_test(tests, a_tablet_moves_from_where_it_is_first_heard);
    tcase_add_test(tests, a_touchpad_moves_only_while_the_same_fingers_are_down);
}
