#include "base/file_draft.h"
#include "driver.h"
#include "image/image_file.h"

#include "app/store/saves/save_text.h"
#include "level/campaign.h"
#include "support/scratch.h"

#include <limits.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define QUICK_SAVE DATA_FOLDER "campaign-quick.save"

/* Returns the hash of the game that it leaves saved. */
static uint32_t play_campaign(void) {
    begin_campaign();
    uint32_t saved = walk(20);
    ck_assert_str_eq(quit(), "");
    return saved;
}

static void copy_sample(const char *sample, const char *path) {
    char *text = read_text(sample);
    write_text(path, text);
    free(text);
}

extern const struct embedded_file v1_levels[];
extern const int v1_level_count;

START_TEST(quick_and_manual_saves_come_back) {
    begin_campaign();
    uint32_t quick = walk(10);
    tap(KEY_F5);
    uint32_t manual = walk(10);
    tap(KEY_ESC);
    choose("Save");
    choose("Slot 2");
    walk(10);
    tap(KEY_F9);
    ck_assert_uint_eq(hash(), quick);
    tap(KEY_ESC);
    choose("Load");
    tap(KEY_ENTER);
    ck_assert_uint_eq(hash(), manual);
}

START_TEST(quitting_at_the_tally_continues_with_the_next_level) {
    begin_campaign();
    end_with(OUTCOME_FINISHED);
    quit();
    launch("");
    choose("Continue");
    ck_assert_int_eq(playing()->source.number, int_min(2, campaign_level_count));
    ck_assert_int_eq(game()->outcome, OUTCOME_PLAYING);
}

START_TEST(a_dead_player_is_never_saved) {
    uint32_t saved = play_campaign();
    assert_continues_as(saved);
    end_with(OUTCOME_DEAD);
    tap(KEY_F5);
    quit();
    assert_continues_as(saved);
}

START_TEST(trying_other_levels_leaves_the_campaign_alone) {
    uint32_t saved = play_campaign();
    write_text("a.level", CORRIDOR);
    const char *const runs[] = {"--level=1", "a.level", ""};
    for (int run = 0; run < 3; run++) {
        launch(runs[run]);
        if (app_playthrough(app) == NULL) {
            choose("Level select");
            tap(KEY_ENTER);
        }
        walk(5);
        tap(KEY_F5);
        quit();
    }
    assert_continues_as(saved);
}

START_TEST(a_new_game_asks_first_and_enter_declines) {
    uint32_t saved = play_campaign();
    begin_campaign();
    tap(KEY_ENTER);
    ck_assert_ptr_null(app_playthrough(app));
    quit();
    assert_continues_as(saved);
}

START_TEST(quick_load_asks_before_leaving_the_level) {
    write_text("a.level", CORRIDOR);
    write_text("b.level", CORRIDOR);
    launch(_i ? "a.level" : "--level=1");
    uint32_t saved = walk(5);
    tap(KEY_F5);
    quit();
    launch(_i ? "b.level" : "--level=2");
    const struct loaded_level *before = playing();
    tap(KEY_F9);
    tap(KEY_F9);
    tap(KEY_ENTER);
    ck_assert(playing() == before && !has_page());
    tap(KEY_F9);
    choose("Quick save");
    ck_assert_uint_eq(hash(), saved);
}

START_TEST(a_changed_level_file_asks_which_to_play) {
    bool wants_new = _i % 2, is_named = _i / 2;
    write_text("maps/a.level", CORRIDOR);
    launch("maps/a.level --pose=2.25,1.5,0");
    wait_ticks(5);
    tap(KEY_F5);
    uint32_t saved = hash();
    quit();
    write_text("maps/a.level", CORRIDOR_HEAD "# wall=brick\n[map]\n######\n#@..E#\n######\n");
    launch(is_named ? DATA_FOLDER "file-quick.save" : "");
    if (!is_named) {
        choose("Continue");
    }
    wait_ticks(5);
    choose(wants_new ? "Play the new version" : "Play it as it was saved");
    ck_assert(!has_page());
    ck_assert_int_eq(game()->world.grid.width, wants_new ? 6 : 5);
    ck_assert(game()->player.pose.x == FIXED(9, 4) && game()->tally.is_assisted);
    ck_assert(wants_new || hash() == saved);
}

START_TEST(a_save_needs_neither_its_level_file_nor_its_pictures) {
    write_text("a.level", CORRIDOR_HEAD "# wall=wall.png\n[map]\n#####\n#@.E#\n#####\n");
    struct error error;
    ck_assert(image_file_save_png(&(struct surface){(uint32_t[]){0}, 1, 1, 1}, "wall.png", &error));
    launch("a.level");
    uint32_t saved = walk(3);
    quit();
    ck_assert(remove("a.level") == 0 && remove("wall.png") == 0);
    launch("");
    choose("Continue");
    ck_assert(!has_page() && hash() == saved);
    ck_assert_str_eq(playing()->level.name, "Corridor");
    wait_ticks(2 * TICKS_PER_SECOND);
    assert_contains(notice(), "wall.png");
}

START_TEST(a_named_save_plays_at_once_and_leaves_the_campaign_alone) {
    begin_campaign();
    uint32_t first = walk(5);
    tap(KEY_F5);
    uint32_t latest = walk(5);
    quit();
    launch(DATA_FOLDER "campaign-quick.save");
    ck_assert(!has_page() && hash() == first);
    walk(20);
    quit();
    assert_continues_as(latest);
}

START_TEST(a_version_1_save_whose_level_file_is_gone_is_kept) {
    copy_sample(SAMPLES "/save-1.save", DATA_FOLDER "file-auto.save");
    launch("");
    choose("Continue");
    const char *printed = quit();
    assert_contains(printed, "sample.level");
    ck_assert(exists(DATA_FOLDER "file-auto.save"));
}

START_TEST(a_sound_save_that_was_set_aside_is_still_offered) {
    begin_campaign();
    uint32_t saved = walk(5);
    tap(KEY_F5);
    quit();
    ck_assert_int_eq(rename(DATA_FOLDER "campaign-quick.save", DATA_FOLDER "a.save.unreadable-1"),
                     0);
    write_text(DATA_FOLDER "b.save.unreadable-1", "raybreach save 2\n");
    assert_continues_as(saved);
    ck_assert_str_eq(quit(), "");
    ck_assert(exists(DATA_FOLDER "b.save.unreadable-1"));
}

START_TEST(a_full_disk_keeps_the_old_save) {
    uint32_t saved = play_campaign();
    assert_continues_as(saved);
    walk(5);
    scratch_limit_file_size(100);
    const char *printed = quit();
    scratch_limit_file_size(INT_MAX);
    assert_contains(printed, "could not save the game");
    assert_continues_as(saved);
}

START_TEST(a_draft_is_swept_up_once_its_writer_is_dead) {
    launch("--level=1");
    tap(KEY_F5);
    struct file_draft draft;
    struct error error;
    pid_t writer = fork();
    if (writer == 0) {
        file_draft_begin(&draft, DATA_FOLDER "slot-1.save", &error);
        raise(SIGKILL);
    }
    ck_assert_int_eq(waitpid(writer, NULL, 0), writer);
    char left[128];
    snprintf(left, sizeof left, DATA_FOLDER ".draft-%d-0", (int)writer);
    ck_assert(exists(left) && file_draft_begin(&draft, DATA_FOLDER "notes", &error));
    tap(KEY_F5);
    ck_assert(!exists(left) && file_draft_commit(&draft, &error));
}

START_TEST(a_missing_home_is_reported_once_and_not_made) {
    ck_assert_int_eq(rmdir("home"), 0);
    begin_campaign();
    assert_contains(notice(), "could not save");
    walk(5);
    ck_assert_uint_eq(game()->clock, 5);
    const char *printed = quit();
    ck_assert_str_eq(strchr(printed, '\n'), "\n");
    ck_assert(!exists("home"));
}

START_TEST(a_read_only_home_stops_nothing) {
    write_text(QUICK_SAVE, "damaged");
    bool is_root = geteuid() == 0; /* who may write anywhere */
    const char *const folders[] = {".", "home", "home/.local", "home/.local/share", DATA_FOLDER};
    for (int i = 0; i < 5; i++) {
        chmod(folders[i], 0555);
    }
    ck_assert(!is_root || seteuid(65534) == 0);
    begin_campaign();
    const char *printed = quit();
    ck_assert(!is_root || seteuid(0) == 0);
    for (int i = 0; i < 5; i++) {
        chmod(folders[i], 0700);
    }
    assert_contains(printed, "left as it is");
    assert_contains(printed, "could not save the game");
    scratch_assert_text(QUICK_SAVE, "damaged");
}

START_TEST(the_first_save_format_opens_whole) {
    copy_sample(SAMPLES "/sample.level", "sample.level");
    copy_sample(SAMPLES "/save-1.save", DATA_FOLDER "slot-1.save");
    launch("");
    choose("Continue");
    const struct inventory *inventory = &game()->player.inventory;
    ck_assert(app_playthrough(app)->mark.origin == ORIGIN_FILE &&
              game()->difficulty == DIFFICULTY_HARD);
    ck_assert(game()->tally.ticks == 215 && game()->player.pose.x == 466395);
    ck_assert(inventory->health == 57 && inventory->ammo[0] == 7);
    ck_assert(inventory->has_key[KEY_COLOUR_RED]);
    ck_assert_str_eq(game_weapon_in_hand(game())->base.name, "shotgun");
    ck_assert(game()->entities[2].health == 40 && game()->entities[3].health == 100);
    ck_assert(!world_door_is_in_way(&game()->world, 4, 2));
    ck_assert_str_eq(quit(), "");
}

START_TEST(the_first_progress_format_opens_whole) {
    copy_sample(SAMPLES "/progress-1.ini", DATA_FOLDER "progress.ini");
    launch("");
    struct progress expected = {.levels_reached = 3,
                                .first_secret = campaign_level_count,
                                .count = 2,
                                .times = {{.of = {1, FIRST_LAYOUT}}, {.of = {2, FIRST_LAYOUT}}}};
    expected.times[0].ticks[DIFFICULTY_EASY][false] = 5400;
    expected.times[0].ticks[DIFFICULTY_NORMAL][true] = 4321;
    expected.times[1].ticks[DIFFICULTY_HARD][false] = 12000;
    ck_assert_mem_eq(&app_profile(app)->progress, &expected, sizeof expected);
    ck_assert_str_eq(quit(), "");
}

START_TEST(the_first_times_belong_to_the_released_levels) {
    for (int number = 1; number <= v1_level_count; number++) {
        const struct embedded_file *file = &v1_levels[number - 1];
        struct report report = {0};
        struct level level;
        ck_assert(level_parse(&level, file->text, file->length, &report));
        ck_assert_uint_eq(layout_of(&level, number), FIRST_LAYOUT);
        level.start_x++;
        ck_assert_uint_ne(layout_of(&level, number), FIRST_LAYOUT);
        level_destroy(&level);
        report_destroy(&report);
    }
}

START_TEST(a_damaged_save_is_set_aside) {
    const char *text = "raybreach save 1\nchecksum 0";
    begin_campaign();
    write_text(QUICK_SAVE, text);
    uint32_t saved = walk(5);
    tap(KEY_F5);
    assert_contains(quit(), "damaged");
    scratch_assert_text(QUICK_SAVE ".unreadable-1", text);
    assert_continues_as(saved);
}

START_TEST(a_newer_releases_saves_stay_as_they_are_and_saving_goes_on) {
    static const char newer[] = "raybreach save 999\nany\0thing\n";
    const char *const paths[] = {QUICK_SAVE, DATA_FOLDER "slot-1.save", DATA_FOLDER "slot-1.2.save",
                                 DATA_FOLDER "auto-1-1.save"};
    for (int i = 0; i < 4; i++) {
        write_text(paths[i], "");
        scratch_write(paths[i], newer, sizeof newer);
    }
    begin_campaign();
    assert_contains(notice(), "from a newer release of raybreach; it is left as it is");
    uint32_t quick = walk(5);
    tap(KEY_F5);
    uint32_t manual = walk(5);
    tap(KEY_ESC);
    choose("Save");
    choose("Slot 1");
    for (int i = 0; i < 20; i++) { /* enough to fill the history */
        walk(1);
        tap(KEY_F9);
    }
    ck_assert_uint_eq(hash(), quick);
    quit();
    launch("");
    choose("Load");
    choose("Slot 1");
    ck_assert_uint_eq(hash(), manual);
    for (int i = 0; i < 4; i++) {
        char *bytes = read_text(paths[i]);
        ck_assert_mem_eq(bytes, newer, sizeof newer);
        free(bytes);
    }
    ck_assert_int_eq(count_files(DATA_FOLDER "*unreadable*"), 0);
}

START_TEST(a_save_too_large_to_read_is_neither_renamed_nor_replaced) {
    write_text(QUICK_SAVE, "raybreach save 999\n");
    ck_assert_int_eq(truncate(QUICK_SAVE, MAX_SAVE_BYTES + 1), 0);
    begin_campaign();
    tap(KEY_F5);
    assert_contains(quit(), "campaign-quick.save cannot be read, so it is not replaced");
    struct stat status;
    ck_assert(stat(QUICK_SAVE, &status) == 0 && status.st_size == MAX_SAVE_BYTES + 1);
}

START_TEST(the_first_releases_autosaves_are_offered_and_never_deleted) {
    const char *const stems[] = {"campaign-auto", "campaign-furthest", "campaign-replaced"};
    char path[128];
    snprintf(path, sizeof path, DATA_FOLDER "%s.save", stems[_i]);
    copy_sample(SAMPLES "/sample.level", "sample.level");
    copy_sample(SAMPLES "/save-1.save", path);
    for (int run = 0; run < 10; run++) {
        launch("");
        choose("Load");
        choose(stems[_i]);
        ck_assert_int_eq(game()->tally.ticks, 215);
        wait_ticks(1);
        ck_assert_str_eq(quit(), "");
    }
}

void add_tests(TCase *tests) {
    driver_use(tests);
    undrawn_use(tests);
    tcase_add_test(tests, quick_and_manual_saves_come_back);
    tcase_add_test(tests, quitting_at_the_tally_continues_with_the_next_level);
    tcase_add_test(tests, a_dead_player_is_never_saved);
    tcase_add_test(tests, trying_other_levels_leaves_the_campaign_alone);
    tcase_add_test(tests, a_new_game_asks_first_and_enter_declines);
    tcase_add_loop_test(tests, quick_load_asks_before_leaving_the_level, 0, 2);
    tcase_add_loop_test(tests, a_changed_level_file_asks_which_to_play, 0, 4);
    tcase_add_test(tests, a_save_needs_neither_its_level_file_nor_its_pictures);
    tcase_add_test(tests, a_named_save_plays_at_once_and_leaves_the_campaign_alone);
    tcase_add_test(tests, a_version_1_save_whose_level_file_is_gone_is_kept);
    tcase_add_test(tests, a_sound_save_that_was_set_aside_is_still_offered);
    tcase_add_test(tests, a_full_disk_keeps_the_old_save);
    tcase_add_test(tests, a_draft_is_swept_up_once_its_writer_is_dead);
    tcase_add_test(tests, a_missing_home_is_reported_once_and_not_made);
    tcase_add_test(tests, a_read_only_home_stops_nothing);
    tcase_add_test(tests, the_first_save_format_opens_whole);
    tcase_add_test(tests, the_first_progress_format_opens_whole);
    tcase_add_test(tests, the_first_times_belong_to_the_released_levels);
    tcase_add_test(tests, a_damaged_save_is_set_aside);
    tcase_add_test(tests, a_newer_releases_saves_stay_as_they_are_and_saving_goes_on);
    tcase_add_test(tests, a_save_too_large_to_read_is_neither_renamed_nor_replaced);
    tcase_add_loop_test(tests, the_first_releases_autosaves_are_offered_and_never_deleted, 0, 3);
}
