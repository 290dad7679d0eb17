/* Leaving a game that cannot be saved. */
#include "driver.h"

#include "base/array.h"
#include "support/scratch.h"

#define SHARE "home/.local/share"

/* A file where the folder should be stops even root. */
static void break_saving(void) {
    ck_assert_int_eq(rename(SHARE, "share"), 0);
    write_text(SHARE, "");
}

static void mend_saving(void) {
    ck_assert(remove(SHARE) == 0 && rename("share", SHARE) == 0);
}

static void assert_asks(void) {
    ck_assert(!app_has_quit(app));
    ck_assert_str_eq(page()->title, "Could not save");
    assert_contains(page()->text, "Not a directory");
}

static const struct {
    const char *item; /* NULL for Ctrl+C */
    const char *regardless;
} ways[] = {
    {"Quit", "Quit without saving"},
    {"Back to the title", "Leave without saving"},
    {NULL, "Quit without saving"},
};

/* Returns the hash of the game that could not be saved. */
static uint32_t fail_to_leave(int way) {
    begin_campaign();
    uint32_t unsaved = walk(5);
    break_saving();
    if (ways[way].item != NULL) {
        tap(KEY_ESC);
        choose(ways[way].item);
    } else {
        app_interrupt(app);
    }
    assert_asks();
    return unsaved;
}

static bool has_left(void) {
    return app_has_quit(app) || app_playthrough(app) == NULL;
}

START_TEST(trying_again_saves_once_it_can) {
    uint32_t unsaved = fail_to_leave(_i);
    choose("Try again");
    assert_asks();
    ck_assert_str_eq(notice(), "Still not saved");
    mend_saving();
    choose("Try again");
    ck_assert(has_left());
    ck_assert_str_eq(quit(), "");
    ck_assert(!has_lost_game());
    assert_continues_as(unsaved);
}

START_TEST(the_player_can_keep_playing) {
    uint32_t unsaved = fail_to_leave(_i);
    choose("Keep playing");
    ck_assert(!has_page() && !has_left());
    ck_assert_uint_eq(hash(), unsaved);
}

START_TEST(leaving_without_the_save_is_a_failure) {
    fail_to_leave(_i);
    choose(ways[_i].regardless);
    ck_assert(has_left());
    assert_contains(quit(), "could not save the game");
    ck_assert(has_lost_game());
}

START_TEST(ctrl_c_always_gets_out_of_the_question) {
    fail_to_leave(_i);
    app_interrupt(app);
    ck_assert(app_has_quit(app));
    assert_contains(quit(), "could not save the game");
    ck_assert(has_lost_game());
}

START_TEST(nobody_is_asked_on_another_console) {
    begin_campaign();
    walk(5);
    break_saving();
    app_set_away(app, true);
    app_interrupt(app);
    ck_assert(app_has_quit(app));
    quit();
    ck_assert(has_lost_game());
}

START_TEST(a_next_level_that_was_not_saved_is_asked_about_at_the_tally) {
    begin_campaign();
    break_saving();
    end_with(OUTCOME_FINISHED);
    choose("Back to the title");
    assert_asks();
    choose("Keep playing");
    ck_assert_int_eq(page()->style, MENU_TALLY);
    mend_saving();
    choose("Back to the title");
    choose("Continue");
    ck_assert_int_eq(playing()->source.number, 2);
}

START_TEST(a_restart_asks_too) {
    begin_campaign();
    walk(5);
    break_saving();
    tap(KEY_ESC);
    choose("Restart level");
    choose("Restart");
    assert_asks();
    choose("Restart without saving");
    ck_assert_int_eq(game()->tally.ticks, 0);
}

START_TEST(a_load_asks_too) {
    begin_campaign();
    uint32_t quick = walk(5);
    tap(KEY_F5);
    uint32_t unsaved = walk(5);
    scratch_limit_file_size(100);
    tap(KEY_F9);
    scratch_limit_file_size(INT_MAX);
    choose(_i ? "Load without saving" : "Keep playing");
    ck_assert(!has_page());
    ck_assert_uint_eq(hash(), _i ? quick : unsaved);
}

START_TEST(a_dead_player_has_nothing_to_lose) {
    begin_campaign();
    break_saving();
    end_with(OUTCOME_DEAD);
    choose("Quit");
    ck_assert(app_has_quit(app));
    quit();
    ck_assert(!has_lost_game());
}

void add_tests(TCase *tests) {
    driver_use(tests);
    undrawn_use(tests);
    tcase_add_loop_test(tests, trying_again_saves_once_it_can, 0, ARRAY_LENGTH(ways));
    tcase_add_loop_test(tests, the_player_can_keep_playing, 0, ARRAY_LENGTH(ways));
    tcase_add_loop_test(tests, leaving_without_the_save_is_a_failure, 0, ARRAY_LENGTH(ways));
    tcase_add_loop_test(tests, ctrl_c_always_gets_out_of_the_question, 0, ARRAY_LENGTH(ways));
    tcase_add_test(tests, nobody_is_asked_on_another_console);
    tcase_add_test(tests, a_next_level_that_was_not_saved_is_asked_about_at_the_tally);
    tcase_add_test(tests, a_restart_asks_too);
    tcase_add_loop_test(tests, a_load_asks_too, 0, 2);
    tcase_add_test(tests, a_dead_player_has_nothing_to_lose);
}
