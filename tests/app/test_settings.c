#include "driver.h"

#include "app/store/level_layout.h"
#include "app/store/settings_text.h"
#include "base/array.h"
#include "support/scratch.h"

#include <unistd.h>

#define SETTINGS CONFIG_FOLDER "settings.ini"
#define PROGRESS DATA_FOLDER "progress.ini"

static void open_options(void) {
    tap(KEY_ESC);
    choose("Options");
}

START_TEST(the_first_format_opens_whole) {
    char *sample = read_text(SAMPLES "/settings-1.ini");
    write_text(SETTINGS, sample);
    free(sample);
    launch("--level=1");
    const int values[] = {CASTER_CHOICE_FIXED, 9250, 2, 4, 150, true, false, 30, 0};
    ck_assert_mem_eq(app_profile(app)->settings.values, values, sizeof values);
    const struct bindings *bindings = &app_profile(app)->settings.bindings;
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
    struct settings settings;
    struct report report = {0};
    expected.values[SETTING_SENSITIVITY] = 150;
    expected.values[SETTING_INVERT] = true;
    ck_assert(settings_read(&settings, text, &report) && report.count == 0);
    ck_assert_mem_eq(&settings, &expected, sizeof settings);
}

/* Around the 200 bytes of inih's buffer, whose releases differ in what they do when it is full. */
START_TEST(no_long_line_hides_those_after_it) {
    for (int length = 180; length < 230; length++) {
        char text[1024];
        snprintf(text, sizeof text, "; %0*d\nfov = %0*d\nsensitivity = 150\n", length, 0, length,
                 1);
        struct settings settings;
        struct report report = {0};
        ck_assert(settings_read(&settings, text, &report) && report.count == 1);
        ck_assert_int_eq(report.entries[0].position.line, 2);
        ck_assert_int_eq(settings.values[SETTING_SENSITIVITY], 150);
        report_destroy(&report);
    }
}

static void switch_invert_look(void) {
    open_options();
    choose("Invert look");
}

START_TEST(a_sound_device_is_listed_until_the_menu_replaces_it) {
    write_text(SETTINGS, "[options]\nsound-device = plughw:CARD=Gone,DEV=0 ; the headset\n");
    launch("--level=1");
    open_options();
    choose("Sound device");
    ck_assert_str_eq(page()->items[page()->selected].label, "plughw:CARD=Gone,DEV=0");
    choose("System default");
    ck_assert_str_eq(quit(), "");
    scratch_assert_text(SETTINGS, "[options]\nsound-device = default ; the headset\n");

    launch("--level=1 --sound-device=auto");
    open_options();
    choose("Sound device");
    ck_assert_str_eq(page()->items[page()->selected].label, "Auto");
    ck_assert_str_eq(quit(), "");
    scratch_assert_text(SETTINGS, "[options]\nsound-device = default ; the headset\n");
}

START_TEST(by_default_text_keeps_clear_of_a_televisions_edges) {
    launch("--level=1");
    ck_assert_int_eq(app_view_request(app).overscan, 4);
    open_options();
    choose("Picture");
    select_item("Overscan");
    tap(KEY_RIGHT);
    ck_assert_int_eq(app_view_request(app).overscan, 5);
    ck_assert_str_eq(quit(), "");
}

START_TEST(the_picture_settings_reach_the_view_and_are_kept) {
    launch("--level=1");
    struct view_request shown = app_view_request(app);
    ck_assert(shown.brightness == 100 && shown.shake == 50 && shown.flashes == FLASHES_GENTLE);
    ck_assert(!shown.simple_light);
    open_options();
    choose("Picture");
    for (int item = 0; item < page()->count; item++) {
        tap(KEY_RIGHT);
        tap(KEY_DOWN);
    }
    choose("Lighting");
    ck_assert_str_eq(quit(), "");
    launch("--level=1");
    shown = app_view_request(app);
    ck_assert(shown.brightness == 110 && shown.shake == 60 && shown.flashes == FLASHES_FULL);
    ck_assert(shown.simple_light);
}

START_TEST(only_automatic_lighting_yields_to_a_slow_machine) {
    launch(_i ? "--level=1 --lighting=full" : "--level=1");
    app_set_slow(app, true);
    ck_assert_int_eq(app_view_request(app).simple_light, !_i);
}

static const struct {
    const char *line, *message;
} mistakes[] = {
    {"fov = 500", "settings.ini:2: fov: '500' is not"},
    {"fire = Klick", "settings.ini:2: fire: no key or button is called 'Klick'"},
    {"fire = C", "kept for quitting"},
    {"sensitivty = 150", "sensitivty: there is no such setting; the line is ignored"},
    {"invert = maybe", "'maybe' is not no or yes"},
    {"flashes = yes", "'yes' is not off, gentle or full"},
    {"sound-device =", "give auto, or an ALSA name"},
    {"nonsense", "settings.ini:2: expected [SECTION] or KEY = VALUE"},
    {"a\nb\nc\nd\ne", "settings.ini:4: expected [SECTION] or KEY = VALUE; the line is ignored, "
                      "like 2 more"},
};

START_TEST(a_bad_line_is_reported_and_left) {
    char text[256];
    int length =
        snprintf(text, sizeof text, "[options]\n%s\nsensitivity = 150\n", mistakes[_i].line);
    write_text(SETTINGS, text);
    launch("--level=1");
    ck_assert_int_eq(app_setting(app, SETTING_SENSITIVITY), 150);
    assert_contains(notice(), "settings.ini:2: ");
    switch_invert_look();
    const char *printed = quit();
    assert_contains(printed, mistakes[_i].message);
    snprintf(text + length, sizeof text - length, "invert = yes\n");
    scratch_assert_text(SETTINGS, text);
    ck_assert_int_eq(count_files(CONFIG_FOLDER "*"), 1);
}

static const struct {
    const char *before, *after;
} edits[] = {
    {"; mine\ninvert = no ; why\n\n# end\n", "; mine\ninvert = yes ; why\n\n# end\n"},
    {"\xef\xbb\xbf  INVERT\t=  \"off\"# why\r\n", "\xef\xbb\xbf  INVERT\t=  \"yes\"# why\r\n"},
    {"invert: no\rinvert=no", "invert: yes\rinvert=yes"},
    {"[Options]\r\nfov = 90.0\r\n\r\n; keys\r\n[controls]\r\njump=j\r\n",
     "[Options]\r\nfov = 90.0\r\ninvert = yes\r\n\r\n; keys\r\n[controls]\r\njump=j\r\n"},
    {"; invert = no", "; invert = no\n\n[options]\ninvert = yes\n"},
    {"", "[options]\ninvert = yes\n"},
};

START_TEST(the_menu_changes_one_value_and_no_other_byte) {
    write_text(SETTINGS, edits[_i].before);
    launch("--level=1");
    switch_invert_look();
    ck_assert_str_eq(quit(), "");
    scratch_assert_text(SETTINGS, edits[_i].after);
}

START_TEST(a_new_best_time_changes_its_line_and_no_other_byte) {
    launch("--level=1");
    uint32_t layout = layout_of(&playing()->level, 1);
    quit();
    char text[200];
    snprintf(text, sizeof text,
             "; mine\r\nversion = 1\r\n[level 1 layout %u]\r\nnormal = 999 ; slow\r\nhrad = 5\r\n",
             layout);
    write_text(PROGRESS, text);
    launch("--level=1");
    end_with(OUTCOME_FINISHED);
    assert_contains(quit(), "progress.ini:5: hrad: ");
    snprintf(text, sizeof text,
             "; mine\r\nversion = 1\r\nlevels-reached = 2\r\n[level 1 layout %u]\r\n"
             "normal = 1 ; slow\r\nhrad = 5\r\n",
             layout);
    scratch_assert_text(PROGRESS, text);
}

START_TEST(a_newer_releases_files_stay_as_they_are_and_changes_last) {
    const char *settings = "sensitivity = 150\nversion = 2\n";
    const char *progress = "levels-reached = 5\nversion = 2\n";
    write_text(SETTINGS, settings);
    write_text(PROGRESS, progress);
    launch("--level=1");
    assert_contains(notice(), "settings.ini: it is from a newer release");
    switch_invert_look();
    tap(KEY_ESC);
    tap(KEY_ESC);
    end_with(OUTCOME_FINISHED);
    assert_contains(quit(), "progress.ini: it is from a newer release");
    launch("");
    ck_assert(app_setting(app, SETTING_INVERT) && app_setting(app, SETTING_SENSITIVITY) == 100);
    ck_assert_int_eq(app_profile(app)->progress.levels_reached, 2);
    scratch_assert_text(SETTINGS, settings);
    scratch_assert_text(PROGRESS, progress);
    ck_assert(exists(CONFIG_FOLDER "settings.2.ini") && exists(DATA_FOLDER "progress.2.ini"));
}

START_TEST(a_newer_file_that_arrives_during_play_is_not_overwritten) {
    write_text(SETTINGS, "sensitivity = 150\n");
    launch("--level=1");
    write_text(SETTINGS, "version = 2\n");
    switch_invert_look();
    quit();
    scratch_assert_text(SETTINGS, "version = 2\n");
    launch("");
    ck_assert(app_setting(app, SETTING_INVERT) && app_setting(app, SETTING_SENSITIVITY) == 150);
}

START_TEST(a_file_that_is_not_text_is_set_aside) {
    static const char utf16[] = "\xff\xfe"
                                "f\0o\0v\0";
    write_text(SETTINGS, "");
    scratch_write(SETTINGS, utf16, sizeof utf16);
    launch("--level=1");
    switch_invert_look();
    const char *printed = quit();
    assert_contains(printed, "not UTF-8 text; it is kept as settings.ini.unreadable-1");
    char *kept = read_text(SETTINGS ".unreadable-1");
    ck_assert_mem_eq(kept, utf16, sizeof utf16);
    free(kept);
}

START_TEST(a_link_is_edited_where_it_leads) {
    write_text(SETTINGS, "");
    write_text("dotfile", "invert = no\ninvrt = yes\n");
    ck_assert(unlink(SETTINGS) == 0 && symlink("../../../dotfile", SETTINGS) == 0);
    launch("--level=1");
    switch_invert_look();
    quit();
    scratch_assert_text("dotfile", "invert = yes\ninvrt = yes\n");
}

START_TEST(an_edit_made_during_play_is_kept_beside_the_menus) {
    launch("--level=1");
    write_text(SETTINGS, "sensitivity = 150\nforward = Space\njump = Space, pad-south\n");
    open_options();
    choose("Invert look");
    quit();
    launch("");
    ck_assert(app_setting(app, SETTING_SENSITIVITY) == 150 && app_setting(app, SETTING_INVERT));
    ck_assert_int_eq(bindings_action(&app_profile(app)->settings.bindings, KEY_SPACE),
                     ACTION_FORWARD);
}

START_TEST(menu_changes_last_and_command_line_ones_do_not) {
    launch("--level=1 --fov=100 --scale=2");
    tap(KEY_F2);
    open_options();
    choose("Picture");
    ck_assert_str_eq(select_item("Field of view")->details[0], "100");
    select_item("Resolution scale");
    tap(KEY_RIGHT);
    tap(KEY_ESC);
    select_item("Music volume");
    tap(KEY_LEFT);
    quit();
    launch("");
    ck_assert_int_eq(app_setting(app, SETTING_FOV), SETTING_AUTO);
    ck_assert_int_eq(app_setting(app, SETTING_CASTER), CASTER_CHOICE_FLOAT);
    ck_assert_int_eq(app_setting(app, SETTING_SCALE), 3);
    ck_assert_int_eq(app_setting(app, SETTING_MUSIC_VOLUME), 40);
}

static void assert_settings_read_back(void) {
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        int value = -1;
        struct error error;
        setting_parse(setting, setting_format(setting, app_setting(app, setting)).text, &value,
                      &error);
        ck_assert_int_eq(value, app_setting(app, setting));
    }
}

/* Returns how many settings the open page has. */
static int try_every_stop(void) {
    int count = 0;
    for (int item = 0; item < page()->count; item++) {
        enum menu_item_kind kind = page()->items[page()->selected].kind;
        count += kind != MENU_ACTION;
        for (int press = 0; kind != MENU_ACTION && press < 120; press++) {
            tap(press < 60 ? KEY_RIGHT : KEY_LEFT);
            assert_settings_read_back();
        }
        tap(KEY_DOWN);
    }
    return count;
}

START_TEST(every_setting_is_in_a_menu_and_every_stop_reads_back) {
    launch("--level=1");
    open_options();
    int count = try_every_stop();
    choose("Picture");
    ck_assert_int_eq(count + try_every_stop(), SETTING_COUNT);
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
    const struct bindings *bindings = &app_profile(app)->settings.bindings;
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
    struct bindings full = app_profile(app)->settings.bindings;
    choose("Fire");
    tap(KEY_W);
    ck_assert_mem_eq(&app_profile(app)->settings.bindings, &full, sizeof full);
    assert_contains(notice(), "Take one away first: X, ");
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
    const struct bindings *bindings = &app_profile(app)->settings.bindings;
    ck_assert_str_eq(bindings_list(bindings, ACTION_JUMP, DEVICES_ALL).text, "J");
    ck_assert_str_eq(bindings_list(bindings, ACTION_FORWARD, DEVICES_DESK).text, "W, Up, I");
}

START_TEST(xdg_folders_are_used_unless_relative) {
    setenv("XDG_CONFIG_HOME", "/proc/self/cwd/home", true);
    setenv("XDG_DATA_HOME", "relative", true);
    launch("--level=1");
    open_options();
    choose("Picture");
    choose("View bob");
    quit();
    ck_assert(exists("home/raybreach/settings.ini"));
    ck_assert_int_eq(count_files(DATA_FOLDER "auto-*.save"), 1);
}

void add_tests(TCase *tests) {
    driver_use(tests);
    undrawn_use(tests);
    tcase_add_test(tests, the_first_format_opens_whole);
    tcase_add_loop_test(tests, files_as_people_save_them_read_the_same, 0, ARRAY_LENGTH(untidy));
    tcase_add_loop_test(tests, a_bad_line_is_reported_and_left, 0, ARRAY_LENGTH(mistakes));
    tcase_add_loop_test(tests, the_menu_changes_one_value_and_no_other_byte, 0,
                        ARRAY_LENGTH(edits));
    tcase_add_test(tests, a_new_best_time_changes_its_line_and_no_other_byte);
    tcase_add_test(tests, a_newer_releases_files_stay_as_they_are_and_changes_last);
    tcase_add_test(tests, a_newer_file_that_arrives_during_play_is_not_overwritten);
    tcase_add_test(tests, a_file_that_is_not_text_is_set_aside);
    tcase_add_test(tests, a_link_is_edited_where_it_leads);
    tcase_add_test(tests, an_edit_made_during_play_is_kept_beside_the_menus);
    tcase_add_test(tests, menu_changes_last_and_command_line_ones_do_not);
    tcase_add_test(tests, a_sound_device_is_listed_until_the_menu_replaces_it);
    tcase_add_test(tests, by_default_text_keeps_clear_of_a_televisions_edges);
    tcase_add_test(tests, no_long_line_hides_those_after_it);
    tcase_add_test(tests, the_picture_settings_reach_the_view_and_are_kept);
    tcase_add_loop_test(tests, only_automatic_lighting_yields_to_a_slow_machine, 0, 2);
    tcase_add_test(tests, every_setting_is_in_a_menu_and_every_stop_reads_back);
    tcase_add_test(tests, rebinding_adds_removes_and_refuses);
    tcase_add_test(tests, a_full_action_refuses_another_control);
    tcase_add_test(tests, rebinding_keeps_edits_to_other_actions);
    tcase_add_test(tests, xdg_folders_are_used_unless_relative);
}
