#include "described_device.h"

#include "base/array.h"
#include "base/clock.h"
#include "base/random.h"
#include "platform/input/pad/pad.h"
#include "support/suite.h"

#include <string.h>

#define HAT " ABS_HAT0X ABS_HAT0Y"
#define SIX_AXES " ABS_X ABS_Y ABS_Z ABS_RX ABS_RY ABS_RZ"
#define LEFT_STICK "ABS_X=128 ABS_Y=128 "
#define XPAD_KEYS "304-305 307-308 310-311 314-318"

enum {
    NOTHING = -1
};

struct kind {
    const char *name;
    int vendor;
    const char *codes, *rest;
};

#define Z_STICK LEFT_STICK "ABS_Z=128 ABS_RZ=128"
#define RX_STICK LEFT_STICK "ABS_RX=128 ABS_RY=128"
static const struct kind ps4_clone = {"Wired", 0x0c12, "304-317" SIX_AXES HAT, Z_STICK};
static const struct kind ps3_clone = {"Wired", 0x0f0d, "304-316 ABS_X ABS_Y ABS_Z ABS_RZ" HAT,
                                      Z_STICK};
static const struct kind f310 = {"Logitech Gamepad F310", 0x046d, XPAD_KEYS SIX_AXES HAT, RX_STICK};
static const struct kind dragonrise = {
    "Generic", 0x0079, "288-299 ABS_X ABS_Y ABS_Z ABS_RX ABS_RZ" HAT, Z_STICK " ABS_RX=128"};
static const struct kind ibuffalo = {"2-axis 8-button", 0x0583, "288-295 ABS_X ABS_Y", LEFT_STICK};
static const struct kind snes = {"Gamepad", 0x081f, "288-297 ABS_X ABS_Y", LEFT_STICK};
static const struct kind wireless_360 = {"Receiver", 0x045e, XPAD_KEYS " 704-707" SIX_AXES,
                                         RX_STICK};
static const struct kind android = {
    "Pad", 0x1949, "304-318 ABS_X ABS_Y ABS_Z ABS_RZ ABS_GAS ABS_BRAKE" HAT, Z_STICK};
static const struct kind dualshock = {"Pad", 0x054c, XPAD_KEYS " 312-313" SIX_AXES HAT, RX_STICK};
static const struct kind switch_pro = {
    "Pad", 0x057e, "304-305 307-318 544-547 ABS_X ABS_Y ABS_RX ABS_RY", RX_STICK};
static const struct kind wheel = {"Wheel", 0x046d, "288-303 ABS_X ABS_Y ABS_Z ABS_RZ" HAT,
                                  "ABS_X=128 ABS_Y=255 ABS_Z=255 ABS_RZ=255"};
static const struct kind *const kinds[] = {&ps4_clone, &ps3_clone,  &f310,         &dragonrise,
                                           &ibuffalo,  &snes,       &wireless_360, &android,
                                           &dualshock, &switch_pro, &wheel};

static struct libevdev *evdev;
static struct pad pad;
static int64_t now_ns;

static void tear_down(void) {
    libevdev_free(evdev);
    evdev = NULL;
}

/* `values` are what the kernel gives at opening. */
static void open_pad(const struct kind *kind, const char *values) {
    libevdev_free(evdev);
    evdev = describe(kind->codes);
    libevdev_set_name(evdev, kind->name);
    libevdev_set_id_vendor(evdev, kind->vendor);
    set_values(evdev, values);
    pad_init(&pad, evdev, now_ns);
}

static void report(const char *changes) {
    now_ns += 8 * NS_PER_MS;
    set_values(evdev, changes);
    pad_update(&pad, evdev, now_ns);
}

static void let_time_pass(void) {
    now_ns += 2 * NS_PER_SECOND;
}

static void plug_in(const struct kind *kind) {
    open_pad(kind, "");
    report(kind->rest);
    let_time_pass();
}

static void use_line(const char *controls) {
    char text[512];
    struct pad_database database = {0};
    struct report problems = {0};
    snprintf(text, sizeof text, "%s,Pad,%s", pad_id_format_guid(&pad.model.id).text, controls);
    pad_database_read(&database, span_of(text), PRIORITY_VARIABLE, &problems);
    ck_assert_int_eq(database.count, 1);
    pad_use_database(&pad, &database);
    pad_database_destroy(&database);
}

/* The one control that is down, or pushed all the way. */
static int active_control(void) {
    int active = NOTHING;
    for (int control = 0; control < PAD_CONTROL_COUNT; control++) {
        int half = control - PAD_BUTTON_COUNT;
        fixed amount = half < 0 ? fixed_from_int(pad.state.buttons[control])
                                : pad.state.axes[half / 2] * (half % 2 ? 1 : -1);
        if (amount > 0) {
            ck_assert_int_eq(active, NOTHING);
            ck_assert_int_eq(amount, FIXED_ONE);
            active = control;
        }
    }
    return active;
}

#define expect_after(changes, control)                                                             \
    do {                                                                                           \
        report(changes);                                                                           \
        ck_assert_int_eq(active_control(), control);                                               \
    } while (0)

static const struct {
    const struct kind *kind;
    const char *changes;
    int control;
} guesses[] = {
    {&ps4_clone, "305=1", PAD_SOUTH},
    {&ps4_clone, "304=1", PAD_WEST},
    {&ps4_clone, "313=1", PAD_START},
    {&ps4_clone, "311=1", PAD_RIGHT_TRIGGER},
    {&ps4_clone, "ABS_RY=255", PAD_RIGHT_TRIGGER},
    {&ps4_clone, "ABS_RX=255", PAD_LEFT_TRIGGER},
    {&ps4_clone, "ABS_Z=255", PAD_RIGHT_STICK_RIGHT},
    {&ps4_clone, "ABS_RZ=0", PAD_RIGHT_STICK_UP},
    {&ps3_clone, "313=1", PAD_START},
    {&ps3_clone, "311=1", PAD_RIGHT_TRIGGER},
    {&ps3_clone, "315=1", PAD_RIGHT_THUMB},
    {&ps3_clone, "ABS_Z=0", PAD_RIGHT_STICK_LEFT},
    {&f310, "BTN_X=1", PAD_WEST},
    {&f310, "BTN_Y=1", PAD_NORTH},
    {&f310, "BTN_TR=1", PAD_RIGHT_BUMPER},
    {&f310, "ABS_Z=255", PAD_LEFT_TRIGGER},
    {&f310, "ABS_RZ=255", PAD_RIGHT_TRIGGER},
    {&f310, "ABS_RZ=20", NOTHING},
    {&f310, "ABS_HAT0X=1", PAD_RIGHT},
    {&f310, "ABS_HAT0Y=-1", PAD_UP},
    {&f310, "ABS_X=255", PAD_LEFT_STICK_RIGHT},
    {&f310, "ABS_X=140", NOTHING},
    {&f310, "ABS_RY=255", PAD_RIGHT_STICK_DOWN},
    {&dragonrise, "ABS_RX=255", PAD_RIGHT_STICK_RIGHT},
    {&dragonrise, "ABS_RZ=255", PAD_RIGHT_STICK_DOWN},
    {&dragonrise, "ABS_Z=255", NOTHING},
    {&dragonrise, "290=1", PAD_SOUTH},
    {&dragonrise, "295=1", PAD_RIGHT_TRIGGER},
    {&ibuffalo, "289=1", PAD_SOUTH},
    {&ibuffalo, "293=1", PAD_RIGHT_TRIGGER},
    {&ibuffalo, "294=1", PAD_SELECT},
    {&ibuffalo, "295=1", PAD_START},
    {&ibuffalo, "ABS_X=255", PAD_RIGHT_STICK_RIGHT},
    {&ibuffalo, "ABS_Y=0", PAD_LEFT_STICK_UP},
    {&snes, "293=1", PAD_RIGHT_TRIGGER},
    {&snes, "297=1", PAD_START},
    {&wireless_360, "BTN_TRIGGER_HAPPY3=1", PAD_UP},
    {&android, "BTN_X=1", PAD_WEST},
    {&android, "BTN_START=1", PAD_START},
    {&android, "ABS_Z=255", PAD_RIGHT_STICK_RIGHT},
    {&android, "ABS_GAS=255", PAD_RIGHT_TRIGGER},
    {&dualshock, "BTN_NORTH=1", PAD_NORTH},
    {&dualshock, "ABS_RZ=255", PAD_RIGHT_TRIGGER},
    {&switch_pro, "BTN_NORTH=1", PAD_NORTH},
    {&switch_pro, "BTN_Z=1", NOTHING},
    {&switch_pro, "BTN_TR2=1", PAD_RIGHT_TRIGGER},
    {&switch_pro, "BTN_DPAD_LEFT=1", PAD_LEFT},
};

START_TEST(every_pad_looks_the_same) {
    plug_in(guesses[_i].kind);
    expect_after(guesses[_i].changes, guesses[_i].control);
}

static const struct {
    const char *controls, *changes;
    int control;
} lines[] = {
    {"start:b0", "288=1", PAD_START},
    {"start:b1", "704=1", PAD_START},
    {"start:b2", "KEY_BACK=1", PAD_START},
    {"start:b3,a:a4,b:h1.1", "KEY_BACK=1", NOTHING},
    {"lefty:a2", "ABS_RZ=255", PAD_LEFT_STICK_DOWN},
    {"lefty:a2~", "ABS_RZ=255", PAD_LEFT_STICK_UP},
    {"dpup:-a1,dpdown:+a1", "ABS_Y=0", PAD_UP},
    {"-righty:b0,+righty:b1", "288=1", PAD_RIGHT_STICK_UP},
    {"+lefty:h0.4", "ABS_HAT1Y=1", PAD_LEFT_STICK_DOWN},
    {"dpleft:h0.8", "ABS_HAT1X=-1", PAD_LEFT},
    {"righttrigger:a3~", "ABS_MISC=0", PAD_RIGHT_TRIGGER},
    {"righttrigger:a3~", "ABS_MISC=250", NOTHING},
    {"rightshoulder:b0", "288=1", PAD_RIGHT_TRIGGER},
};

START_TEST(a_line_numbers_things_as_sdl_does) {
    plug_in(&(struct kind){"Odd", 1,
                           "KEY_BACK 288 704 ABS_X ABS_Y ABS_RZ ABS_HAT1X ABS_HAT1Y ABS_MISC",
                           LEFT_STICK "ABS_RZ=128 ABS_MISC=255"});
    use_line(lines[_i].controls);
    expect_after(lines[_i].changes, lines[_i].control);
}

START_TEST(an_analogue_hat_is_numbered_as_axes) {
    evdev = describe("288 ABS_X ABS_HAT0X ABS_HAT0Y ABS_HAT1X ABS_MISC");
    libevdev_set_abs_info(evdev, ABS_HAT0X, &(struct input_absinfo){.maximum = 255, .fuzz = 4});
    pad_init(&pad, evdev, 0);
    ck_assert_int_eq(pad_axis_index(&pad.raw.numbering, ABS_MISC), 3);
    ck_assert_int_eq(pad.raw.numbering.hats[0], ABS_HAT1X);
}

static void expect_untouched(void) {
    struct pad_event event;
    ck_assert_int_eq(active_control(), NOTHING);
    ck_assert(!pad_next_raw_event(&pad, &event));
}

static int random_position(struct random *random) {
    static const int usual[] = {0, 128, 255};
    int choice = random_between(random, 0, ARRAY_LENGTH(usual));
    return choice < ARRAY_LENGTH(usual) ? usual[choice] : random_between(random, 0, 255);
}

START_TEST(no_pad_acts_untouched_wherever_it_rests) {
    struct random random = {_i + 1};
    for (int round = 0; round < 100; round++) {
        open_pad(kinds[_i], round % 2 ? kinds[_i]->rest : "");
        const struct pad_numbering *has = &pad.raw.numbering;
        int rests[ABS_CNT] = {0};
        for (int i = 0; i < has->axis_count; i++) {
            rests[i] = random_position(&random);
        }
        int stuck = has->buttons[random_between(&random, 0, has->button_count - 1)];
        libevdev_set_event_value(evdev, EV_KEY, stuck, 1);
        if (round % 4 < 2) {
            let_time_pass(); /* some pads are slow to report */
            rests[0] = libevdev_get_event_value(evdev, EV_ABS, has->axes[0]) ^ 0x40;
        }
        for (int frame = 0; frame < 8; frame++) {
            for (int i = 0; i < has->axis_count; i++) {
                int jitter = frame > 0 ? random_between(&random, -3, 3) : 0;
                libevdev_set_event_value(evdev, EV_ABS, has->axes[i],
                                         int_clamp(rests[i] + jitter, 0, 255));
            }
            report("");
            expect_untouched();
            let_time_pass();
        }
    }
}

START_TEST(axes_that_report_one_by_one_and_late_do_nothing) {
    open_pad(&f310, RX_STICK);
    let_time_pass();
    static const char *const reports[] = {"ABS_RX=0", "ABS_RY=255", "ABS_Z=128", "ABS_X=0"};
    for (int i = 0; i < ARRAY_LENGTH(reports); i++) {
        report(reports[i]);
        expect_untouched();
    }
}

START_TEST(nonsense_just_after_opening_is_forgotten) {
    open_pad(&ps3_clone, "");
    report("ABS_X=255 ABS_Y=255 ABS_Z=255 ABS_RZ=255 305=1");
    expect_untouched();
    report(Z_STICK " 305=0");
    let_time_pass();
    expect_after("ABS_X=255", PAD_LEFT_STICK_RIGHT);
}

START_TEST(a_pedal_taken_for_a_stick_does_nothing_before_or_after_use) {
    plug_in(&wheel);
    static const int travel[] = {200, 128, 60, 0, 60, 128, 200, 255};
    for (int i = 0; i < ARRAY_LENGTH(travel); i++) {
        libevdev_set_event_value(evdev, EV_ABS, ABS_Z, travel[i]);
        expect_after("", NOTHING);
        now_ns += NS_PER_SECOND / 2;
    }
}

/* Resting at 0, it is not heard until it is pulled. */
START_TEST(a_trigger_taken_for_a_stick_does_nothing_after_use) {
    plug_in(&(struct kind){"Pad", 1, ps3_clone.codes, LEFT_STICK});
    report(_i ? "ABS_Z=128" : "ABS_Z=60");
    report("ABS_Z=255");
    report("ABS_Z=90");
    expect_after("ABS_Z=0", NOTHING);
}

START_TEST(a_stick_taken_for_a_trigger_does_not_fire_after_use) {
    plug_in(&(struct kind){"Pad", 1, ps4_clone.codes, Z_STICK " ABS_RX=128 ABS_RY=128"});
    report("ABS_RY=0");
    let_time_pass();
    expect_after("ABS_RY=128", NOTHING);
}

START_TEST(what_was_held_at_opening_works_once_it_has_been_let_go) {
    open_pad(&f310, "BTN_SOUTH=1");
    expect_after("ABS_X=255 ABS_Y=128 ABS_RX=128 ABS_RY=128 ABS_RZ=255", NOTHING);
    let_time_pass();
    expect_after("BTN_SOUTH=0 ABS_X=130 ABS_RZ=3", NOTHING);
    let_time_pass();
    expect_after("ABS_X=255", PAD_LEFT_STICK_RIGHT);
    expect_after("ABS_X=128 ABS_RZ=255", PAD_RIGHT_TRIGGER);
    expect_after("ABS_RZ=0 BTN_SOUTH=1", PAD_SOUTH);
}

START_TEST(the_first_press_of_a_quiet_pad_counts) {
    open_pad(&ibuffalo, LEFT_STICK);
    let_time_pass();
    expect_after(_i ? "289=1" : "ABS_Y=255", _i ? PAD_SOUTH : PAD_LEFT_STICK_DOWN);
}

START_TEST(an_axis_first_heard_in_a_push_works_from_the_next) {
    plug_in(&(struct kind){"Pad", 1, f310.codes, "ABS_X=128"});
    libevdev_set_abs_info(evdev, ABS_RX, &(struct input_absinfo){.minimum = -1, .maximum = 1});
    pad_init(&pad, evdev, 0);
    expect_after("ABS_RX=1", NOTHING);
    expect_after("ABS_RX=0", NOTHING);
    expect_after("ABS_RX=1", PAD_RIGHT_STICK_RIGHT);
}

START_TEST(a_trigger_does_not_chatter) {
    plug_in(&f310);
    static const int travel[] = {2, 85, 120, 85, 40, 85};
    for (int i = 0; i < ARRAY_LENGTH(travel); i++) {
        libevdev_set_event_value(evdev, EV_ABS, ABS_RZ, travel[i]);
        expect_after("", i == 2 || i == 3 ? PAD_RIGHT_TRIGGER : NOTHING);
    }
}

START_TEST(a_stick_of_any_range_runs_from_minus_one_to_one) {
    struct random random = {1};
    open_pad(&f310, "");
    for (int round = 0; round < 500; round++) {
        int reach = 1 << random_between(&random, 3, 30);
        struct input_absinfo range = {.minimum = random_between(&random, -reach, 0),
                                      .maximum = random_between(&random, 8, reach),
                                      .flat = random_between(&random, 0, reach)};
        range.value = range.minimum;
        libevdev_set_abs_info(evdev, ABS_X, &range);
        pad_init(&pad, evdev, now_ns);
        int middle = (range.minimum + range.maximum) / 2;
        libevdev_set_event_value(evdev, EV_ABS, ABS_X, middle);
        report("");
        let_time_pass();
        const int values[] = {INT32_MIN, range.minimum, middle, range.maximum, INT32_MAX};
        for (int i = 0; i < ARRAY_LENGTH(values); i++) {
            libevdev_set_event_value(evdev, EV_ABS, ABS_X, values[i]);
            report("");
            ck_assert_int_eq(pad.state.axes[PAD_LEFT_X], int_clamp(i - 2, -1, 1) * FIXED_ONE);
        }
    }
}

/* Such as "up b7;down a3;". */
static const char *touches_after(const char *changes) {
    static char text[128];
    report(changes);
    text[0] = '\0';
    for (struct pad_event event; pad_next_raw_event(&pad, &event);) {
        size_t length = strlen(text);
        snprintf(text + length, sizeof text - length, "%s %s;",
                 event.kind == PAD_PRESSED ? "down" : "up", pad_source_format(event.source).text);
    }
    return text;
}

START_TEST(touches_are_named_from_the_rest_and_come_one_at_a_time) {
    plug_in(&ps4_clone);
    ck_assert_str_eq(touches_after("311=1 ABS_RY=20"), "down b7;");
    ck_assert_str_eq(touches_after("ABS_RY=255"), "");
    ck_assert_str_eq(touches_after("311=0 ABS_RY=0"), "up b7;");
    ck_assert_str_eq(touches_after("ABS_RX=255"), "down a3;");
    ck_assert_str_eq(touches_after("ABS_RX=0 ABS_RZ=0"), "up a3;down -a5;");
    ck_assert_str_eq(touches_after("ABS_RZ=128 ABS_HAT0X=-1"), "up -a5;down h0.8;");
    plug_in(&wheel);
    ck_assert_str_eq(touches_after("ABS_Z=10"), "down a2~;");
}

START_TEST(a_motion_sensor_among_the_axes_is_no_touch) {
    plug_in(&(struct kind){"Pad", 1, "288-299 ABS_X ABS_Y ABS_MISC", LEFT_STICK "ABS_MISC=128"});
    report("ABS_MISC=255");
    expect_untouched();
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, tear_down);
    tcase_add_loop_test(tests, every_pad_looks_the_same, 0, ARRAY_LENGTH(guesses));
    tcase_add_loop_test(tests, a_line_numbers_things_as_sdl_does, 0, ARRAY_LENGTH(lines));
    tcase_add_test(tests, an_analogue_hat_is_numbered_as_axes);
    tcase_add_loop_test(tests, no_pad_acts_untouched_wherever_it_rests, 0, ARRAY_LENGTH(kinds));
    tcase_add_test(tests, axes_that_report_one_by_one_and_late_do_nothing);
    tcase_add_test(tests, nonsense_just_after_opening_is_forgotten);
    tcase_add_test(tests, a_pedal_taken_for_a_stick_does_nothing_before_or_after_use);
    tcase_add_loop_test(tests, a_trigger_taken_for_a_stick_does_nothing_after_use, 0, 2);
    tcase_add_test(tests, a_stick_taken_for_a_trigger_does_not_fire_after_use);
    tcase_add_test(tests, what_was_held_at_opening_works_once_it_has_been_let_go);
    tcase_add_loop_test(tests, the_first_press_of_a_quiet_pad_counts, 0, 2);
    tcase_add_test(tests, an_axis_first_heard_in_a_push_works_from_the_next);
    tcase_add_test(tests, a_trigger_does_not_chatter);
    tcase_add_test(tests, a_stick_of_any_range_runs_from_minus_one_to_one);
    tcase_add_test(tests, touches_are_named_from_the_rest_and_come_one_at_a_time);
    tcase_add_test(tests, a_motion_sensor_among_the_axes_is_no_touch);
}
