#include "driver.h"

#include "app/modes/mode.h"
#include "level/campaign.h"
#include "support/picture_file.h"

START_TEST(title_to_play_to_pause_to_quit_by_keyboard_or_pad) {
    if (_i) {
        use_pad();
    }
    launch("");
    choose("New game");
    choose("Hard");
    wait_ticks(1);
    ck_assert(!has_page());
    ck_assert_int_eq(game()->difficulty, DIFFICULTY_HARD);
    tap(_i ? BTN_START : KEY_ESC);
    choose("Quit");
    ck_assert(app_has_quit(app));
    ck_assert_str_eq(quit(), "");
}

START_TEST(the_title_plays_a_level_and_rests_behind_its_pages) {
    undrawn_set(false);
    launch("");
    wait_ticks(30);
    ck_assert_uint_eq(app_view_request(app).game->clock, 30);
    choose("Help");
    wait_ticks(30);
    draw_frame();
    ck_assert_uint_eq(app_view_request(app).game->clock, 30);
    ck_assert(!app_wants_frame(app));
    ck_assert_str_eq(quit(), "");
    ck_assert(!exists(CONFIG_FOLDER) && !exists(DATA_FOLDER));
}

START_TEST(a_paused_game_draws_once_and_sleeps) {
    undrawn_set(false);
    launch("--level=1");
    wait_ticks(5);
    tap(KEY_ESC);
    wait_ticks(1);
    ck_assert(app_wants_frame(app));
    draw_frame();
    wait_ticks(100);
    ck_assert(!app_wants_frame(app));
    ck_assert_int_eq(app_deadline(app), INT64_MAX);
    tap(KEY_ESC);
    wait_ticks(1);
    ck_assert_uint_eq(game()->clock, 6);
}

START_TEST(time_stands_still_while_away_and_until_the_first_press) {
    undrawn_set(false);
    launch("--level=1");
    app_advise(app, "advice");
    wait_ticks(5);
    app_set_away(app, true);
    wait_ticks(1000);
    ck_assert(!app_wants_frame(app));
    ck_assert_int_eq(app_deadline(app), INT64_MAX);
    app_set_away(app, false);
    wait_ticks(100);
    draw_frame();
    tap(KEY_G);
    wait_ticks(1);
    ck_assert(game()->xray);
    ck_assert_uint_eq(game()->clock, 6);
    ck_assert(!has_page());
}

START_TEST(the_key_that_closes_a_menu_does_not_reach_the_game) {
    launch("--level=1");
    wait_ticks(1);
    fixed eye = game()->player.pose.z;
    tap(KEY_ESC);
    send_button(KEY_SPACE, 1);
    wait_ticks(10);
    ck_assert_uint_eq(game()->clock, 11);
    ck_assert_int_eq(game()->player.pose.z, eye);
}

START_TEST(walking_to_the_exit_brings_the_tally) {
    write_text("a.level", CORRIDOR);
    launch("a.level");
    tap(KEY_G);
    send_button(KEY_W, 1);
    wait_ticks(3 * TICKS_PER_SECOND);
    ck_assert_int_eq(page()->style, MENU_TALLY);
    ck_assert_str_eq(page()->title, "Corridor");
    ck_assert(page()->tally.is_assisted);
    choose("Play it again");
    ck_assert_int_eq(game()->outcome, OUTCOME_PLAYING);
}

START_TEST(the_campaign_runs_to_its_ending_and_carries_weapons) {
    undrawn_set(false);
    launch("");
    choose("New game");
    choose("Normal");
    game()->player.inventory.has_weapon[2] = true;
    int last_level = loaded_level_pack(playing())->manifest.last_level;
    for (int number = 1; number <= last_level; number++) {
        ck_assert_int_eq(playing()->source.number, number);
        ck_assert(game()->player.inventory.has_weapon[2]);
        wait_ticks(1);
        end_with(OUTCOME_FINISHED);
        ck_assert(page()->tally.is_new_best);
        tap(KEY_ENTER);
    }
    ck_assert_int_eq(page()->style, MENU_ENDING);
    draw_frame();
    choose("Go on");
    choose("Credits");
    choose("Back to the title");
    choose("Level select");
    ck_assert_str_eq(page()->items[last_level].details[1], "best");
}

START_TEST(only_a_quicker_unassisted_run_is_a_new_best) {
    const struct {
        const char *arguments;
        int seconds;
        bool is_best;
    } runs[] = {{"--level=1", 2, true},
                {"--level=1", 3, false},
                {"--level=1 --xray", 0, false},
                {"--level=1 --no-enemies", 0, false},
                {"--level=1", 1, true}};
    for (int run = 0; run < 5; run++) {
        launch(runs[run].arguments);
        wait_ticks(runs[run].seconds * TICKS_PER_SECOND + 1);
        end_with(OUTCOME_FINISHED);
        ck_assert_int_eq(page()->tally.is_new_best, runs[run].is_best);
        ck_assert_int_eq(page()->tally.best_seconds, run < 4 ? 2 : 1);
        quit();
    }
}

START_TEST(a_chosen_pose_assists_that_attempt_even_across_a_save) {
    write_text("a.level", CORRIDOR);
    launch("a.level --pose=2.5,1.5,90");
    if (_i) {
        quit();
        launch("");
        choose("Continue");
    }
    end_with(OUTCOME_FINISHED);
    ck_assert(page()->tally.is_assisted);
    choose("Play it again");
    end_with(OUTCOME_FINISHED);
    ck_assert(!page()->tally.is_assisted);
}

START_TEST(trying_again_after_death_starts_as_the_level_did) {
    launch("--level=1");
    uint32_t start = hash();
    send_button(KEY_W, 1);
    wait_ticks(20);
    end_with(OUTCOME_DEAD);
    tap(KEY_ESC);
    choose("Try the level again");
    ck_assert_uint_eq(hash(), start);
}

START_TEST(function_keys_work_the_lab_and_take_screenshots) {
    undrawn_set(false);
    launch("--level=1");
    tap(KEY_F2);
    tap(KEY_F3);
    tap(KEY_F4);
    tap(KEY_TAB);
    ck_assert_int_eq(app_setting(app, SETTING_CASTER), CASTER_CHOICE_FIXED);
    struct view_request shown = app_view_request(app);
    ck_assert(shown.lab->view == LAB_COMPARE && shown.frame_times && shown.automap);
    draw_frame();
    tap(KEY_F12);
    tap(KEY_F12);
    struct bitmap outline;
    struct error error;
    ck_assert(exists(DATA_FOLDER "screenshot-1.png"));
    picture_file_read(&outline, DATA_FOLDER "screenshot-2.png", false, &error);
    ck_assert(outline.image.width == 320 && outline.image.height == 240);
}

/* It has no home, since saving would make it slow. */
START_TEST(random_presses_never_wedge_the_menus) {
    const int codes[] = {KEY_UP,  KEY_DOWN, KEY_DOWN, KEY_LEFT, KEY_ENTER, KEY_ENTER,
                         KEY_ESC, KEY_F2,   KEY_F5,   KEY_F9,   BTN_EAST};
    struct random random = {_i};
    setenv("HOME", "/nonexistent/home", true);
    launch("");
    for (int press = 0; press < 600; press++) {
        tap(codes[random_between(&random, 0, 10)]);
        wait_ticks(1);
        if (!has_page() && press % 10 == 0) {
            end_with(press % 20 ? OUTCOME_DEAD : OUTCOME_FINISHED);
        }
        if (press % 37 == 0) {
            app_interrupt(app);
        }
        ck_assert(has_page() || app_playthrough(app) != NULL);
    }
}

static struct sound_request music_of(struct mode mode, int page_depth) {
    struct sound_request request = {0};
    mode_choose_music(&mode, page_depth, &request);
    return request;
}

START_TEST(each_mode_names_its_music_and_only_play_pauses_it) {
    launch("--level=1");
    struct mode play = {IN_PLAY, .play.playthrough = *app_playthrough(app)};
    struct mode tally = {IN_TALLY, .tally.playthrough = *app_playthrough(app)};
    struct mode ending = tally;
    ending.tally.shows_ending = true;
    ck_assert_int_eq(music_of(play, 0).music, music_for_level(playing()->level.music));
    ck_assert(!music_of(play, 0).is_paused && music_of(play, 1).is_paused);
    ck_assert_int_eq(music_of((struct mode){.kind = IN_TITLE}, 2).music, MUSIC_TITLE);
    ck_assert_int_eq(music_of(tally, 1).music, MUSIC_TITLE);
    ck_assert(music_of(ending, 1).music == MUSIC_ENDING && !music_of(ending, 1).is_paused);
    int track = ++game()->mechanisms.music;
    ck_assert_int_eq(music_of(play, 0).music, music_for_level(track));
    end_with(OUTCOME_DEAD);
    ck_assert_int_eq(music_of(play, 1).music, MUSIC_NONE);
}

START_TEST(a_new_game_names_its_controls_for_a_while_but_not_over_a_menu) {
    begin_campaign();
    tap(KEY_ESC);
    ck_assert_str_eq(notice(), "");
    tap(KEY_ESC);
    wait_ticks(5 * TICKS_PER_SECOND);
    ck_assert_str_eq(notice(), "Fire: X   Use: F   Menu and help: Esc");
    wait_ticks(10 * TICKS_PER_SECOND);
    ck_assert_str_eq(notice(), "");
}

void add_tests(TCase *tests) {
    driver_use(tests);
    undrawn_use(tests);
    tcase_add_loop_test(tests, title_to_play_to_pause_to_quit_by_keyboard_or_pad, 0, 2);
    tcase_add_test(tests, the_title_plays_a_level_and_rests_behind_its_pages);
    tcase_add_test(tests, a_paused_game_draws_once_and_sleeps);
    tcase_add_test(tests, time_stands_still_while_away_and_until_the_first_press);
    tcase_add_test(tests, the_key_that_closes_a_menu_does_not_reach_the_game);
    tcase_add_test(tests, walking_to_the_exit_brings_the_tally);
    tcase_add_test(tests, the_campaign_runs_to_its_ending_and_carries_weapons);
    tcase_add_test(tests, only_a_quicker_unassisted_run_is_a_new_best);
    tcase_add_loop_test(tests, a_chosen_pose_assists_that_attempt_even_across_a_save, 0, 2);
    tcase_add_test(tests, trying_again_after_death_starts_as_the_level_did);
    tcase_add_test(tests, function_keys_work_the_lab_and_take_screenshots);
    tcase_add_loop_test(tests, random_presses_never_wedge_the_menus, 0, 3);
    tcase_add_test(tests, each_mode_names_its_music_and_only_play_pauses_it);
    tcase_add_test(tests, a_new_game_names_its_controls_for_a_while_but_not_over_a_menu);
}
