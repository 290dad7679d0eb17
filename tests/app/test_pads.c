#include "driver.h"

#include "support/scratch.h"

#include <unistd.h>

#define PAD_FILE CONFIG_FOLDER "gamecontrollerdb.txt"
#define GUID "03000000341200007856000011010000"
#define SETUP_TITLE "Set up this pad"

enum {
    SOUTH_BUTTON = 5, /* as the pad numbers them */
    EAST_BUTTON = 2,
    HOLD_TICKS = 3 * TICKS_PER_SECOND + 3,
};

static int pad_number;

static void set_up(void) {
    pad_number = 1;
}

static struct pad_model model(void) {
    return pad_model_of((struct pad_numbers){3, 0x1234, 0x5678, 0x0111}, "123456789");
}

static void send_pad(enum pad_event_kind kind, struct pad_source source) {
    app_handle_pad(app, &(struct pad_event){kind, pad_number, source, model(), true});
}

static void announce(enum pad_event_kind kind) {
    send_pad(kind, (struct pad_source){0});
}

static void touch(struct pad_source source) {
    send_pad(PAD_PRESSED, source);
    send_pad(PAD_RELEASED, source);
}

/* Whatever the pad was guessed to mean comes too. */
static void press(int button) {
    send_pad(PAD_PRESSED, pad_button_source(button));
    send_button(BTN_EAST, 1);
    send_pad(PAD_RELEASED, pad_button_source(button));
    send_button(BTN_EAST, 0);
}

static void hold(int button) {
    send_pad(PAD_PRESSED, pad_button_source(button));
    wait_ticks(HOLD_TICKS);
    send_pad(PAD_RELEASED, pad_button_source(button));
}

static const char *question(void) {
    ck_assert_str_eq(page()->title, SETUP_TITLE);
    return page()->items[page()->selected].label;
}

static void skip_to(const char *label) {
    while (strcmp(question(), label) != 0) {
        press(SOUTH_BUTTON);
    }
}

static void begin_setup(void) {
    launch("");
    announce(PAD_CAME);
    hold(9);
    press(SOUTH_BUTTON);
    press(EAST_BUTTON);
}

static void finish_setup(void) {
    skip_to("Save");
    press(SOUTH_BUTTON);
    ck_assert_int_eq(page()->style, MENU_TITLE);
}

static int south_button(void) {
    struct pad_model pad = model();
    const struct pad_layout *layout = pad_database_find(app_pad_database(app), &pad.id);
    return layout != NULL ? layout->sources[PAD_SOUTH].index : -1;
}

START_TEST(an_unmapped_pad_sets_itself_up_and_is_remembered) {
    write_text(PAD_FILE, "# mine\r\n");
    begin_setup();
    write_text(PAD_FILE, "# edited meanwhile\r\n");
    skip_to("D-pad up");
    touch(pad_hat_source(0, HAT_UP));
    skip_to("Right trigger");
    touch(pad_axis_source(4, AXIS_END, -AXIS_END));
    touch(pad_axis_source(1, 0, AXIS_END));
    ck_assert_str_eq(question(), "Left stick left");
    skip_to("Right stick up");
    press(7);
    press(8);
    draw_frame();
    finish_setup();
    ck_assert_int_eq(south_button(), SOUTH_BUTTON);
    ck_assert_str_eq(quit(), "");
    scratch_assert_text(PAD_FILE, "# edited meanwhile\r\n" GUID ",123456789,a:b5,b:b2,"
                                  "righttrigger:a4~,dpup:h0.1,lefty:a1~,-righty:b7,+righty:b8,"
                                  "crc:bb3d,platform:Linux,\r\n");
    launch("");
    ck_assert_int_eq(south_button(), SOUTH_BUTTON);
}

START_TEST(a_mistake_can_be_undone_and_a_source_serves_once) {
    begin_setup();
    press(0);
    press(0);
    ck_assert_str_eq(question(), "North");
    ck_assert_str_eq(notice(), "That is already in use");
    press(EAST_BUTTON);
    press(0);
    hold(1);
    ck_assert_str_eq(question(), "D-pad up");
    skip_to("Left stick left");
    press(EAST_BUTTON);
    ck_assert_str_eq(question(), "Left stick up");
}

START_TEST(another_pad_has_no_say) {
    begin_setup();
    pad_number = 2;
    announce(PAD_CAME);
    press(0);
    hold(0);
    announce(PAD_WENT);
    ck_assert_str_eq(question(), "West");
}

START_TEST(a_setup_that_is_left_changes_nothing) {
    begin_setup();
    if (_i == 0) {
        tap(KEY_ESC);
    } else if (_i == 1) {
        announce(PAD_WENT);
    } else if (_i == 2) {
        app_set_away(app, true);
    } else {
        skip_to("Save");
        hold(SOUTH_BUTTON);
    }
    ck_assert_int_eq(page()->style, MENU_TITLE);
    ck_assert_int_eq(south_button(), -1);
    ck_assert(!exists(PAD_FILE));
}

START_TEST(the_options_lead_there_and_it_waits_for_a_pad) {
    launch("");
    choose("Options");
    choose(SETUP_TITLE);
    tap(KEY_ENTER);
    assert_contains(page()->text, "No pad");
    announce(PAD_CAME);
    tap(KEY_ENTER);
    ck_assert_str_eq(question(), "South");
    press(SOUTH_BUTTON);
    tap(KEY_ENTER);
    ck_assert_str_eq(question(), "West");
}

START_TEST(a_hold_in_play_is_only_play) {
    launch("--level=1 --no-enemies");
    announce(PAD_CAME);
    hold(0);
    ck_assert(!has_page());
}

START_TEST(a_doubtful_pad_is_offered_the_setup) {
    launch("");
    announce(PAD_CAME);
    touch(pad_button_source(0));
    assert_contains(notice(), "set up this pad");
    wait_ticks(HOLD_TICKS);
    ck_assert_int_eq(page()->style, MENU_TITLE);
}

START_TEST(play_pauses_only_when_the_pad_in_use_goes) {
    launch("--level=1");
    for (pad_number = 3; pad_number > 0; pad_number--) {
        announce(PAD_CAME);
        press(0);
    }
    pad_number = 2;
    announce(PAD_WENT);
    ck_assert(!has_page());
    pad_number = 1;
    announce(PAD_WENT);
    assert_contains(page()->text, "The pad has gone");
    uint32_t paused = hash();
    wait_ticks(5);
    ck_assert_uint_eq(hash(), paused);
    pad_number = 3;
    press(0);
    tap(KEY_W);
    announce(PAD_WENT);
    ck_assert(!has_page());
}

START_TEST(sdls_variables_are_read_and_bad_lines_reported) {
    write_text("elsewhere.txt", "oops\n" GUID ",A,a:b1,\n");
    setenv("SDL_GAMECONTROLLERCONFIG_FILE", "elsewhere.txt", true);
    launch("");
    ck_assert_int_eq(south_button(), 1);
    const char *printed = quit();
    assert_contains(printed, "elsewhere.txt:1: 'oops' is not a GUID");
    setenv("SDL_GAMECONTROLLERCONFIG_FILE", "absent.txt", true);
    setenv("SDL_GAMECONTROLLERCONFIG", GUID ",A,a:b2,\n" GUID ",A,a:c,", true);
    launch("");
    ck_assert_int_eq(south_button(), 2);
    printed = quit();
    assert_contains(printed, "SDL_GAMECONTROLLERCONFIG_FILE: absent.txt");
    assert_contains(printed, "SDL_GAMECONTROLLERCONFIG:2: 'a:c'");
}

START_TEST(a_file_that_cannot_be_read_is_not_replaced) {
    off_t size = _i ? 100 : 5 << 20; /* not text, and too large */
    write_text(PAD_FILE, "#");
    ck_assert_int_eq(truncate(PAD_FILE, size), 0);
    begin_setup();
    finish_setup();
    ck_assert_int_eq(south_button(), SOUTH_BUTTON);
    const char *printed = quit();
    assert_contains(printed, "could not save the pad's set-up");
    struct stat status;
    ck_assert(stat(PAD_FILE, &status) == 0 && status.st_size == size);
}

void add_tests(TCase *tests) {
    driver_use(tests);
    tcase_add_checked_fixture(tests, set_up, NULL);
    tcase_add_test(tests, an_unmapped_pad_sets_itself_up_and_is_remembered);
    tcase_add_test(tests, a_mistake_can_be_undone_and_a_source_serves_once);
    tcase_add_test(tests, another_pad_has_no_say);
    tcase_add_loop_test(tests, a_setup_that_is_left_changes_nothing, 0, 4);
    tcase_add_test(tests, the_options_lead_there_and_it_waits_for_a_pad);
    tcase_add_test(tests, a_hold_in_play_is_only_play);
    tcase_add_test(tests, a_doubtful_pad_is_offered_the_setup);
    tcase_add_test(tests, play_pauses_only_when_the_pad_in_use_goes);
    tcase_add_test(tests, sdls_variables_are_read_and_bad_lines_reported);
    tcase_add_loop_test(tests, a_file_that_cannot_be_read_is_not_replaced, 0, 2);
}
