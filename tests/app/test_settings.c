#include "driver.h"

#include "base/array.h"
#include "support/scratch.h"

#include <unistd.h>

#define SETTINGS CONFIG_FOLDER "settings.ini"

static void open_options(void) {
    tap(KEY_ESC);
    choose("Options");
}

START_TEST(the_first_format_opens_whole) {
    char *sample = read_text(SAMPLES "/settings-1.ini");
    write_text(SETTINGS, sample);
    free(sample);
    launch("--level=1");
    const int values[] = {CASTER_CHOICE_FIXED, 9250, 2, 150, true, false, 30, 0};
    ck_assert_mem_eq(app->settings.values, values, sizeof values);
    const struct bindings *bindings = &app->settings.bindings;
    ck_assert_str_eq(bindings_list(bindings, ACTION_FORWARD, DEVICES_ALL).text,
                     "I, code-183, right-stick-up");
    ck_assert_str_eq(bindings_list(bindings, ACTION_LOOK_UP, DEVICES_ALL).text, "none");
    ck_assert_int_eq(bindings_action(bindings, BTN_SIDE), ACTION_SCREENSHOT);
    ck_assert_str_eq(quit(), "");
}

static const char *const untidy[] = {
    "\xef\xbb\xbfversion = 1\r\n[options]\r\nsensitivity = 150\r\ninvert = yes\r\n",
    "version = 1\r[options]\rsensitivity = 150\rinvert = yes",
    "VERSION=1\n\n[Options]\n  Sensitivity\t=  150  ; quick\n  INVERT = On\n",
    "version = \"1\"\nsensitivity = 150  # quick\ninvert = \"yes\"\n",
    "# no version, no heading\nsensitivity: 150\ninvert = true\n",
};

START_TEST(files_as_people_save_them_read_the_same) {
    char text[1024];
    snprintf(text, sizeof text, "%s\n; %0400d = 1\n", untidy[_i], 0);
    struct settings expected = settings_default();
    struct settings settings = expected;
    struct error error;
    expected.values[SETTING_SENSITIVITY] = 150;
    expected.values[SETTING_INVERT] = true;
    ck_assert_msg(settings_parse(&settings, text, &error), "%s", error.text);
    ck_assert_mem_eq(&settings, &expected, sizeof settings);
}

static const struct {
    const char *text, *message;
    int sensitivity;
} unreadable[] = {
    {"version = 1\nfov = 500\nsensitivity = 150\n", "line 2: fov: '500' is not", 150},
    {"version = 1\nsensitivity = 150\nfire = Klick\n",
     "line 3: fire: no key or button is called 'Klick'", 150},
    {"version = 1\nsensitivity = 150\nfire = C\n", "kept for quitting", 150},
    {"version = 1\nsensitivty = 150\n", "line 2: sensitivty: there is no such setting", 100},
    {"version = 1\nnonsense\nfov = 1\n", "line 2: expected [SECTION] or KEY = VALUE (and 1 more)",
     100},
    {"fov = 1\nsensitivity = 150\nview_bob = no\nscale = 0\n", "30 to 140 (and 2 more); it is kept",
     150},
    {"version = 2\nsensitivity = 150\n", "newer release", 100},
};

START_TEST(an_unreadable_file_is_reported_and_kept) {
    write_text(SETTINGS, unreadable[_i].text);
    write_text(SETTINGS ".unreadable-1", "from last time");
    launch("");
    assert_contains(notices_current(&app->notices), unreadable[_i].message);
    const char *printed = quit();
    assert_contains(printed, "kept as settings.ini.unreadable-2");
    scratch_assert_text(SETTINGS ".unreadable-1", "from last time");
    scratch_assert_text(SETTINGS ".unreadable-2", unreadable[_i].text);
    launch("");
    ck_assert_int_eq(app_setting(app, SETTING_SENSITIVITY), unreadable[_i].sensitivity);
    ck_assert_str_eq(quit(), "");
}

START_TEST(a_file_broken_during_play_is_not_overwritten) {
    launch("--level=1");
    write_text(SETTINGS, "half an edit");
    open_options();
    choose("Invert look");
    quit();
    scratch_assert_text(SETTINGS ".unreadable-1", "half an edit");
}

START_TEST(a_link_to_a_file_with_a_mistake_stays_a_link) {
    write_text(SETTINGS, "");
    write_text("dotfile", "sensitivity = 150\ninvrt = yes\n");
    ck_assert(unlink(SETTINGS) == 0 && symlink("../../../dotfile", SETTINGS) == 0);
    launch("--level=1");
    ck_assert_int_eq(app_setting(app, SETTING_SENSITIVITY), 150);
    open_options();
    choose("View bob");
    assert_contains(quit(), "invrt: there is no such setting; it is left as it is");
    scratch_assert_text("dotfile", "sensitivity = 150\ninvrt = yes\n");
    write_text("dotfile", "invert = yes\n");
    launch("");
    ck_assert(app_setting(app, SETTING_INVERT));
}

START_TEST(an_edit_made_during_play_is_kept_beside_the_menus) {
    launch("--level=1");
    write_text(SETTINGS, "sensitivity = 150\nforward = Space\njump = Space, pad-south\n");
    open_options();
    choose("Invert look");
    quit();
    launch("");
    ck_assert(app_setting(app, SETTING_SENSITIVITY) == 150 && app_setting(app, SETTING_INVERT));
    ck_assert_int_eq(bindings_action(&app->settings.bindings, KEY_SPACE), ACTION_FORWARD);
}

START_TEST(menu_changes_last_and_command_line_ones_do_not) {
    launch("--level=1 --fov=100 --scale=2");
    tap(KEY_F2);
    open_options();
    ck_assert_str_eq(select_item("Field of view")->details[0], "100");
    select_item("Resolution scale");
    tap(KEY_RIGHT);
    select_item("Music volume");
    tap(KEY_LEFT);
    quit();
    launch("");
    ck_assert_int_eq(app_setting(app, SETTING_FOV), SETTING_AUTO);
    ck_assert_int_eq(app_setting(app, SETTING_CASTER), CASTER_CHOICE_FLOAT);
    ck_assert_int_eq(app_setting(app, SETTING_SCALE), 3);
    ck_assert_int_eq(app_setting(app, SETTING_MUSIC_VOLUME), 40);
}

START_TEST(every_stop_of_every_option_reads_back) {
    launch("--level=1");
    open_options();
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        for (int press = 0; press < 120; press++) {
            tap(press < 60 ? KEY_RIGHT : KEY_LEFT);
            int value = -1;
            struct error error;
            setting_parse(setting, setting_format(setting, app_setting(app, setting)).text, &value,
                          &error);
            ck_assert_int_eq(value, app_setting(app, setting));
        }
        tap(KEY_DOWN);
    }
    ck_assert_int_eq(app_setting(app, SETTING_FOV), SETTING_AUTO);
}

START_TEST(rebinding_adds_removes_and_refuses) {
    launch("--level=1");
    open_options();
    choose("Controls");
    const int presses[] = {KEY_W, KEY_SPACE, KEY_C, KEY_ESC, BTN_MIDDLE};
    for (int i = 0; i < ARRAY_LENGTH(presses); i++) {
        choose("Jump");
        tap(presses[i]);
    }
    quit();
    launch("");
    const struct bindings *bindings = &app->settings.bindings;
    ck_assert_str_eq(bindings_list(bindings, ACTION_JUMP, DEVICES_ALL).text,
                     "pad-south, W, mouse-middle");
    ck_assert_str_eq(bindings_list(bindings, ACTION_FORWARD, DEVICES_DESK).text, "Up");
}

START_TEST(a_full_action_refuses_another_control) {
    launch("--level=1");
    open_options();
    choose("Controls");
    choose("Fire");
    tap(KEY_K);
    struct bindings full = app->settings.bindings;
    choose("Fire");
    tap(KEY_W);
    ck_assert_mem_eq(&app->settings.bindings, &full, sizeof full);
    assert_contains(notices_current(&app->notices), "Take one away first: X, ");
}

START_TEST(rebinding_keeps_edits_to_other_actions) {
    launch("--level=1");
    write_text(SETTINGS, "jump = J, I\n");
    open_options();
    choose("Controls");
    choose("Forward");
    tap(KEY_I);
    quit();
    launch("");
    const struct bindings *bindings = &app->settings.bindings;
    ck_assert_str_eq(bindings_list(bindings, ACTION_JUMP, DEVICES_ALL).text, "J");
    ck_assert_str_eq(bindings_list(bindings, ACTION_FORWARD, DEVICES_DESK).text, "W, Up, I");
}

START_TEST(xdg_folders_are_used_unless_relative) {
    setenv("XDG_CONFIG_HOME", "/proc/self/cwd/home", true);
    setenv("XDG_DATA_HOME", "relative", true);
    launch("--level=1");
    open_options();
    choose("View bob");
    quit();
    ck_assert(exists("home/raybreach/settings.ini") && exists(DATA_FOLDER "practice-auto.save"));
}

void add_tests(TCase *tests) {
    driver_use(tests);
    tcase_add_test(tests, the_first_format_opens_whole);
    tcase_add_loop_test(tests, files_as_people_save_them_read_the_same, 0, ARRAY_LENGTH(untidy));
    tcase_add_loop_test(tests, an_unreadable_file_is_reported_and_kept, 0,
                        ARRAY_LENGTH(unreadable));
    tcase_add_test(tests, a_file_broken_during_play_is_not_overwritten);
    tcase_add_test(tests, a_link_to_a_file_with_a_mistake_stays_a_link);
    tcase_add_test(tests, an_edit_made_during_play_is_kept_beside_the_menus);
    tcase_add_test(tests, menu_changes_last_and_command_line_ones_do_not);
    tcase_add_test(tests, every_stop_of_every_option_reads_back);
    tcase_add_test(tests, rebinding_adds_removes_and_refuses);
    tcase_add_test(tests, a_full_action_refuses_another_control);
    tcase_add_test(tests, rebinding_keeps_edits_to_other_actions);
    tcase_add_test(tests, xdg_folders_are_used_unless_relative);
}
