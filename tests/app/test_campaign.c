/* The campaign's flow, on small levels that take the place of the built-in ones at link time. */
#include "driver.h"

#include "base/array.h"
#include "level/campaign.h"

#define PROGRESS DATA_FOLDER "progress.ini"

/* The exit is ahead, and a wall behind may be another. */
#define LEVEL(file, behind)                                                                        \
    { file, LEVEL_TEXT(behind), sizeof LEVEL_TEXT(behind) - 1 }
#define LEVEL_TEXT(behind)                                                                         \
    CORRIDOR_HEAD "# wall=brick\nB " behind "\n[map]\n#######\n#B.@.E#\n#######\n"

const struct embedded_file campaign_levels[] = {
    LEVEL("01.level", "wall=brick"),
    LEVEL("02.level", "exit=secret"),
    LEVEL("03.level", "wall=brick"),
    LEVEL("04.level", "wall=brick"),
    LEVEL("05-secret-room.level", "wall=brick"),
};
#define MANIFEST                                                                                   \
    "levels = 01.level, 02.level, 03.level, 04.level\nsecret = 02.level, 05-secret-room.level"

const struct embedded_file campaign_manifests[] = {{"pack.ini", MANIFEST, sizeof MANIFEST - 1}};
const int campaign_level_count = ARRAY_LENGTH(campaign_levels);

enum {
    WITH_SECRET_EXIT = 2,
    LAST = 4,
    SECRET = 5,
};

static enum sound latest_sound;

void record_sound(struct sound_system *system,
                  enum sound sound) __asm__("__wrap_sound_play_in_menu");

void record_sound(struct sound_system *system, enum sound sound) {
    (void)system;
    latest_sound = sound;
}

static void leave_by(int key) {
    send_button(key, 1);
    wait_ticks(2 * TICKS_PER_SECOND);
    send_button(key, 0);
    choose("Next level");
}

static void open_level_select(void) {
    quit();
    launch("");
    choose("Level select");
}

START_TEST(the_plain_exits_pass_the_secret_level_by_and_it_stays_unlisted) {
    begin_campaign();
    for (int number = 1; number < LAST; number++) {
        leave_by(KEY_W);
        ck_assert_int_eq(playing()->source.number, number + 1);
    }
    finish_levels(1);
    ck_assert_int_eq(page()->style, MENU_ENDING);
    open_level_select();
    ck_assert_int_eq(page()->count, 1 + LAST);
}

START_TEST(a_secret_exit_leads_to_the_secret_level_and_that_leads_back) {
    begin_campaign();
    leave_by(KEY_W);
    leave_by(KEY_S);
    ck_assert_int_eq(playing()->source.number, SECRET);
    open_level_select();
    ck_assert_int_eq(page()->count, 1 + SECRET);
    if (_i == 0) {
        tap(KEY_ESC);
        choose("Continue");
    } else if (_i == 1) {
        choose("5. Corridor");
    } else {
        quit();
        launch("--level=5");
    }
    leave_by(KEY_W);
    ck_assert_int_eq(playing()->source.number, WITH_SECRET_EXIT + 1);
    open_level_select();
    ck_assert(!page()->items[WITH_SECRET_EXIT + 1].is_disabled && page()->items[LAST].is_disabled);
}

START_TEST(whoever_finished_a_shorter_campaign_finds_the_next_level_open) {
    write_text(PROGRESS, "version = 1\nlevels-reached = 3\n[level 2]\nnormal = 60\n");
    launch("");
    choose("Level select");
    ck_assert(!page()->items[3].is_disabled && page()->items[4].is_disabled);
}

START_TEST(a_time_on_an_earlier_layout_is_kept_and_shown_but_blocks_no_best) {
    write_text(PROGRESS, "version = 1\n[level 1]\nnormal = 60\n");
    launch("");
    choose("Level select");
    ck_assert_str_eq(page()->items[1].details[0], "0:01");
    ck_assert_str_eq(page()->items[1].details[1], "earlier layout");
    tap(KEY_ENTER);
    wait_ticks(3 * TICKS_PER_SECOND + 1);
    end_with(OUTCOME_FINISHED);
    const struct menu_tally *tally = &page()->tally;
    ck_assert(tally->is_new_best && tally->best_seconds == 3 && tally->earlier_seconds == 1);
    open_level_select();
    ck_assert_str_eq(page()->items[1].details[0], "0:03");
    assert_contains(page()->items[1].hint, "earlier layout: 0:01");
    char *text = read_text(PROGRESS);
    assert_contains(text, "[level 1]\nnormal = 60\n");
    free(text);
}

START_TEST(a_run_from_an_old_save_counts_for_the_old_layout_and_goes_on) {
    char *text = read_text(SAMPLES "/../../game/saves/version-1/level-3.save");
    write_text("old.save", text);
    free(text);
    launch("old.save");
    int number = playing()->source.number;
    enum difficulty difficulty = game()->difficulty;
    end_with(OUTCOME_FINISHED);
    ck_assert(page()->tally.is_on_earlier_layout);
    const struct progress *progress = &app_profile(app)->progress;
    ck_assert_int_eq(progress->count, 1);
    struct level_layout first = {number, FIRST_LAYOUT};
    ck_assert_int_eq(progress_best(progress, first, difficulty).ticks, game()->tally.ticks);
    choose("Next level");
    ck_assert_int_eq(playing()->source.number, number + 1);
}

START_TEST(after_death_the_first_choice_is_the_newest_save_of_this_run) {
    write_text("a.level", CORRIDOR);
    const char *arguments = _i ? "a.level" : "--level=1";
    launch(arguments);
    uint32_t saved = walk(5);
    tap(KEY_F5);
    end_with(OUTCOME_DEAD);
    ck_assert_int_eq(latest_sound, SOUND_GAME_OVER);
    choose("Try the level again");
    end_with(OUTCOME_DEAD);
    tap(KEY_ENTER);
    ck_assert_uint_eq(hash(), saved);
    quit();
    launch(arguments);
    end_with(OUTCOME_DEAD);
    ck_assert_str_eq(page()->items[0].label, "Try the level again");
}

START_TEST(the_totals_survive_saves_and_count_each_level_once) {
    begin_campaign();
    for (int number = 1; number <= LAST; number++) {
        game()->tally = (struct tally){.ticks = 10 * TICKS_PER_SECOND, .kills = 1, .enemies = 2};
        tap(KEY_F5);
        end_with(OUTCOME_DEAD);
        choose("Load the last save");
        quit();
        launch("");
        choose("Continue");
        finish_levels(1);
    }
    choose("Go on");
    const struct menu_tally *tally = &page()->tally;
    ck_assert(tally->kills == LAST && tally->total_kills == 2 * LAST);
    ck_assert_int_eq(tally->seconds, 10 * LAST);
    ck_assert_str_eq(page()->text, "Normal, 4 levels, 4 deaths");
}

void add_tests(TCase *tests) {
    driver_use(tests);
    tcase_add_test(tests, the_plain_exits_pass_the_secret_level_by_and_it_stays_unlisted);
    tcase_add_loop_test(tests, a_secret_exit_leads_to_the_secret_level_and_that_leads_back, 0, 3);
    tcase_add_test(tests, whoever_finished_a_shorter_campaign_finds_the_next_level_open);
    tcase_add_test(tests, a_time_on_an_earlier_layout_is_kept_and_shown_but_blocks_no_best);
    tcase_add_test(tests, a_run_from_an_old_save_counts_for_the_old_layout_and_goes_on);
    tcase_add_loop_test(tests, after_death_the_first_choice_is_the_newest_save_of_this_run, 0, 2);
    tcase_add_test(tests, the_totals_survive_saves_and_count_each_level_once);
}
