#include "app/cli/options.h"
#include "base/array.h"
#include "support/suite.h"

#include <string.h>

static bool parse(struct options *options, char *line, struct error *error) {
    char *argv[32] = {"raybreach"};
    int argc = 1;
    for (char *word = strtok(line, " "); word != NULL; word = strtok(NULL, " ")) {
        argv[argc++] = word;
    }
    return options_parse(options, argc, argv, error);
}

START_TEST(no_options_leave_every_choice_open) {
    struct options options;
    struct error error;
    ck_assert(parse(&options, (char[]){""}, &error));
    ck_assert_int_eq(options.task, TASK_PLAY);
    ck_assert(!level_source_is_set(options.level));
    ck_assert_int_eq(options.start.game.difficulty, DIFFICULTY_NORMAL);
    ck_assert_int_eq(options.console.display.rotate, DISPLAY_ROTATE_AUTO);
    ck_assert_mem_eq(&options.overrides.is_set, (bool[SETTING_COUNT]){0}, SETTING_COUNT);
}

START_TEST(values_arrive_in_their_units) {
    char line[] = "a.level --screenshot b.png --size=640x480 --pose=2.5,3.25,-90 --fov=73.74 "
                  "--caster=fixed --scale=3 --threads=2 --lab=rays --difficulty=hard --xray "
                  "--lighting=simple --at=3599.95";
    struct options options;
    struct error error;
    ck_assert_msg(parse(&options, line, &error), "%s", error.text);
    ck_assert_int_eq(options.task, TASK_SCREENSHOT);
    ck_assert_str_eq(options.level.path, "a.level");
    ck_assert_str_eq(options.screenshot_path, "b.png");
    ck_assert(options.width == 640 && options.height == 480);
    ck_assert(options.start.pose.x == FIXED(5, 2) && options.start.pose.y == FIXED(13, 4));
    ck_assert_uint_eq(options.start.pose.heading, ANGLE_DEGREES(270));
    ck_assert_int_eq(options.overrides.values[SETTING_FOV], 7374);
    ck_assert_int_eq(options.overrides.values[SETTING_CASTER], CASTER_CHOICE_FIXED);
    ck_assert_int_eq(options.overrides.values[SETTING_SCALE], 3);
    ck_assert_int_eq(options.overrides.values[SETTING_LIGHTING], LIGHTING_SIMPLE);
    ck_assert_int_eq(options.screenshot_ticks, 215997);
    ck_assert_int_eq(options.threads, 2);
    ck_assert_int_eq(options.lab, LAB_RAYS);
    ck_assert_int_eq(options.start.game.difficulty, DIFFICULTY_HARD);
    ck_assert(options.start.xray);
}

START_TEST(device_options_reach_the_console) {
    char line[] = "--output=fbdev --device=/dev/fb1 --connector=DSI-1 --mode=800x480@50 "
                  "--rotate=270 --input=terminal --compare";
    struct options options;
    struct error error;
    ck_assert_msg(parse(&options, line, &error), "%s", error.text);
    const struct display_options *display = &options.console.display;
    ck_assert_int_eq(display->kind, DISPLAY_FBDEV);
    ck_assert_str_eq(display->device, "/dev/fb1");
    ck_assert_str_eq(display->connector, "DSI-1");
    ck_assert(display->mode_width == 800 && display->mode_height == 480 && display->mode_hz == 50);
    ck_assert_int_eq(display->rotate, 270);
    ck_assert(options.console.terminal_input_only);
    ck_assert_int_eq(options.lab, LAB_COMPARE);
}

static const struct {
    char line[48];
    const char *message;
} refusals[] = {
    {"--fov=29.9", "--fov: '29.9' is not auto or a number from 30 to 140"},
    {"--fov=141", "30 to 140"},
    {"--fov=nan", "'nan'"},
    {"--fov=9e1", "'9e1'"},
    {"--fov=", "''"},
    {"--fov", "--fov needs a value"},
    {"--xray=yes", "--xray takes no value"},
    {"--caster=double", "'double' is not float or fixed"},
    {"--rotate=45", "'45' is not 0, 90, 180 or 270"},
    {"--lighting=dim", "'dim' is not auto, full or simple"},
    {"--timedemo --at=0", "--at goes with --screenshot"},
    {"--screenshot=a.png --at=-1", "from 0 to 3600"},
    {"--screenshot=a.png --at=3600.5", "from 0 to 3600"},
    {"--scale=0", "--scale"},
    {"--scale=1.5", "whole number"},
    {"--threads=2x", "--threads"},
    {"--threads=4294967297", "--threads"},
    {"--level=0", "--level"},
    {"--level=99", "--level"},
    {"--timedemo --size=7681x10", "limit of 7680x4320"},
    {"--timedemo --size=640", "WIDTHxHEIGHT"},
    {"--timedemo --size=640x480@60", "WIDTHxHEIGHT"},
    {"--mode=640x480@", "--mode"},
    {"a --pose=1,2", "X,Y,DEGREES"},
    {"a --pose=1,2,3,4", "X,Y,DEGREES"},
    {"--pose=1,2,3", "needs a FILE"},
    {"--screenshot=", "empty"},
    {"--size=640x480", "--mode"},
    {"--check", "needs a FILE"},
    {"a --check --timedemo", "--timedemo and --check"},
    {"a --level=1", "together"},
    {"--compare --lab=rays", "together"},
    {"a b", "only one FILE"},
    {"--frobnicate", "'--frobnicate' is unknown"},
    {"-q", "-q"},
};

START_TEST(wrong_usage_names_its_cause) {
    char line[sizeof refusals->line];
    memcpy(line, refusals[_i].line, sizeof line);
    struct options options;
    struct error error;
    ck_assert(!parse(&options, line, &error));
    ck_assert_msg(strstr(error.text, refusals[_i].message) != NULL, "%s", error.text);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, no_options_leave_every_choice_open);
    tcase_add_test(tests, values_arrive_in_their_units);
    tcase_add_test(tests, device_options_reach_the_console);
    tcase_add_loop_test(tests, wrong_usage_names_its_cause, 0, ARRAY_LENGTH(refusals));
}
