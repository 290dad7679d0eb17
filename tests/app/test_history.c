/* The history of autosaves: nothing that the player does by accident loses progress. */
#include "driver.h"

#include "app/store/saves/save_history.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

/* Without the ticks, in which the player might be killed. */
static uint32_t play_minutes(int minutes) {
    game()->tally.ticks += minutes * 60 * TICKS_PER_SECOND;
    return walk(5);
}

static void restart(void) {
    tap(KEY_ESC);
    choose("Restart level");
    choose("Restart");
}

/* Tries each row of the Load page, from the title. */
static bool is_under_load(uint32_t saved) {
    for (int steps = 0;; steps++) {
        launch("");
        choose("Load");
        int first = page()->selected;
        for (int step = 0; step < steps; step++) {
            tap(KEY_UP); /* as those sought are mostly the oldest */
        }
        bool has_tried_all = steps > 0 && page()->selected == first;
        tap(KEY_ENTER);
        bool is_found = hash() == saved;
        app_destroy(app); /* without saving, which would change the history */
        app = NULL;
        if (is_found || has_tried_all) {
            return is_found;
        }
    }
}

START_TEST(restart_asks_first_and_enter_declines) {
    begin_campaign();
    uint32_t before = walk(5);
    tap(KEY_ESC);
    choose("Restart level");
    tap(KEY_ENTER);
    ck_assert(!has_page());
    ck_assert_uint_eq(hash(), before);
}

START_TEST(a_restart_or_a_load_keeps_the_game_that_it_leaves) {
    begin_campaign();
    tap(KEY_F5);
    uint32_t autosaved = play_minutes(1);
    quit();
    assert_continues_as(autosaved);
    uint32_t unsaved = play_minutes(1);
    if (_i == 0) {
        restart();
    } else if (_i == 1) {
        tap(KEY_F9);
    } else {
        tap(KEY_ESC);
        choose("Load");
        choose("Quick save");
    }
    ck_assert_int_eq(game()->tally.ticks, 0);
    uint32_t latest = hash();
    quit();
    ck_assert(is_under_load(autosaved) && is_under_load(unsaved));
    ck_assert(!is_under_load(unsaved + 1));
    assert_continues_as(latest);
}

START_TEST(an_abandoned_game_is_not_the_last_save) {
    begin_campaign();
    uint32_t quick = play_minutes(1);
    tap(KEY_F5);
    walk(5);
    tap(KEY_F9);
    end_with(OUTCOME_DEAD);
    choose("Load the last save");
    ck_assert_uint_eq(hash(), quick);
}

START_TEST(loading_a_practice_game_leaves_the_campaign_to_continue) {
    launch("--level=1");
    tap(KEY_F5);
    quit();
    begin_campaign();
    uint32_t campaign = walk(5);
    tap(KEY_ESC);
    choose("Load");
    choose("Practice quick");
    quit();
    assert_continues_as(campaign);
}

START_TEST(a_new_game_keeps_the_old_campaign) {
    begin_campaign();
    finish_levels(2);
    uint32_t old = walk(5);
    quit();
    begin_campaign();
    choose("Start a new game");
    uint32_t fresh = walk(5);
    quit();
    ck_assert(is_under_load(old));
    assert_continues_as(fresh);
}

START_TEST(a_game_that_has_not_changed_is_not_saved_again) {
    begin_campaign();
    uint32_t saved = walk(5);
    quit();
    int count = count_files(DATA_FOLDER "*.save");
    assert_continues_as(saved);
    quit();
    ck_assert_int_eq(count_files(DATA_FOLDER "*.save"), count);
}

START_TEST(a_game_whose_save_was_deleted_is_saved_again) {
    begin_campaign();
    uint32_t saved = walk(5);
    tap(KEY_F5);
    ck_assert_int_eq(unlink(DATA_FOLDER "campaign-quick.save"), 0);
    quit();
    assert_continues_as(saved);
}

static void save_something_trivial(int kind) {
    launch(kind == 3 ? "--level=1" : "");
    if (kind == 2) {
        choose("New game");
        choose("Normal");
        choose("Start a new game");
    } else if (kind != 3) {
        choose("Continue");
    }
    walk(2);
    if (kind == 1) {
        restart();
    }
    quit();
}

START_TEST(a_burst_of_trivial_autosaves_displaces_no_real_progress) {
    begin_campaign();
    uint32_t first_level = play_minutes(5);
    quit();
    assert_continues_as(first_level);
    finish_levels(1);
    uint32_t second_level = play_minutes(10);
    restart();
    quit();
    for (int run = 0; run < save_history_limit(ORIGIN_CAMPAIGN) + 4; run++) {
        save_something_trivial(_i);
    }
    ck_assert_int_le(count_files(DATA_FOLDER "*.save"), save_history_limit(ORIGIN_CAMPAIGN));
    ck_assert(is_under_load(first_level) && is_under_load(second_level));
}

START_TEST(a_full_history_of_different_levels_drops_the_oldest) {
    int limit = save_history_limit(ORIGIN_PRACTICE);
    uint32_t saved[2] = {0};
    for (int number = 1; number <= limit + 1; number++) {
        char arguments[32];
        snprintf(arguments, sizeof arguments, "--level=%d", number);
        launch(arguments);
        if (number <= 2) {
            saved[number - 1] = hash();
        }
        quit();
    }
    ck_assert(!is_under_load(saved[0]) && is_under_load(saved[1]));
}

/* The forgotten one is further on, is not paused, and ends either first or last. */
START_TEST(a_forgotten_instance_never_becomes_the_game_to_continue) {
    begin_campaign();
    finish_levels(1);
    play_minutes(3);
    struct app *forgotten = app;
    begin_campaign();
    choose("Start a new game");
    uint32_t newer = walk(5);
    struct app *active = app;
    app = forgotten;
    tap(KEY_LEFTCTRL);
    wait_ticks(5);
    uint32_t stale = hash();
    app = _i ? forgotten : active;
    quit();
    app = _i ? active : forgotten;
    quit();
    ck_assert(is_under_load(stale));
    assert_continues_as(newer);
}

START_TEST(an_instance_that_is_taken_up_again_is_the_game_to_continue) {
    begin_campaign();
    struct app *first = app;
    launch("");
    choose("Continue");
    walk(5);
    quit();
    app = first;
    uint32_t latest = walk(9);
    quit();
    assert_continues_as(latest);
}

START_TEST(saves_dated_by_a_clock_that_was_wrong_do_not_outrank_new_ones) {
    begin_campaign();
    tap(KEY_F5);
    quit();
    const struct timespec future[] = {{.tv_sec = INT_MAX}, {.tv_sec = INT_MAX}};
    ck_assert_int_eq(utimensat(AT_FDCWD, DATA_FOLDER "campaign-quick.save", future, 0), 0);
    launch("");
    choose("Continue");
    uint32_t latest = walk(5);
    quit();
    assert_continues_as(latest);
}

/* Each process makes fewer saves than half of the history holds, so all must be there. */
START_TEST(two_instances_that_save_at_once_lose_nothing) {
    const int restarts = save_history_limit(ORIGIN_CAMPAIGN) / 2 - 2;
    begin_campaign();
    pid_t other = fork();
    for (int i = 0; i < restarts; i++) {
        walk(other == 0 ? 1 : 2);
        restart();
    }
    const char *printed = quit();
    if (other == 0) {
        _exit(printed[0] != '\0');
    }
    int status = -1;
    ck_assert(waitpid(other, &status, 0) == other && status == 0);
    ck_assert_str_eq(printed, "");
    ck_assert_int_eq(count_files(DATA_FOLDER "abandoned-*.save"), 2 * restarts);
    ck_assert_int_eq(count_files(DATA_FOLDER "auto-*.save"), 3);
}

void add_tests(TCase *tests) {
    driver_use(tests);
    undrawn_use(tests);
    tcase_add_test(tests, restart_asks_first_and_enter_declines);
    tcase_add_loop_test(tests, a_restart_or_a_load_keeps_the_game_that_it_leaves, 0, 3);
    tcase_add_test(tests, an_abandoned_game_is_not_the_last_save);
    tcase_add_test(tests, loading_a_practice_game_leaves_the_campaign_to_continue);
    tcase_add_test(tests, a_new_game_keeps_the_old_campaign);
    tcase_add_test(tests, a_game_that_has_not_changed_is_not_saved_again);
    tcase_add_test(tests, a_game_whose_save_was_deleted_is_saved_again);
    tcase_add_loop_test(tests, a_burst_of_trivial_autosaves_displaces_no_real_progress, 0, 4);
    tcase_add_test(tests, a_full_history_of_different_levels_drops_the_oldest);
    tcase_add_loop_test(tests, a_forgotten_instance_never_becomes_the_game_to_continue, 0, 2);
    tcase_add_test(tests, an_instance_that_is_taken_up_again_is_the_game_to_continue);
    tcase_add_test(tests, saves_dated_by_a_clock_that_was_wrong_do_not_outrank_new_ones);
    tcase_add_test(tests, two_instances_that_save_at_once_lose_nothing);
}
