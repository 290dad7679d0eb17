/* The editor as the app runs it: its keys, and going between it and play. */
#include "driver.h"

#include "support/scratch.h"

#include <sys/stat.h>

#define ROOM CORRIDOR_HEAD "# wall=brick\n[map]\n########\n#@.....#\n#.....E#\n########\n"

static void type(const char *text) {
    for (; *text != '\0'; text++) {
        /* S, so that typing is seen not to walk. */
        app_handle_input(app, &(struct user_input){INPUT_BUTTON, KEY_S, 1, true, false, *text});
    }
    tap(KEY_ENTER);
}

static void assert_file_has(const char *path, const char *part) {
    char *text = read_text(path);
    assert_contains(text, part);
    free(text);
}

START_TEST(a_new_level_is_made_changed_played_and_come_back_to) {
    launch("--edit new.level");
    ck_assert(exists("new.level"));
    tap(KEY_E);
    type("sniper");
    wait_ticks(30);
    draw_frame();
    tap(KEY_F6);
    ck_assert_int_eq(game()->tally.enemies, 1);
    ck_assert(game()->player.pose.x == FIXED(3, 2) && game()->player.pose.y == FIXED(9, 2));
    assert_file_has("new.level", "4,4 thing=sniper facing=west\n");
    end_with(OUTCOME_FINISHED);
    choose("Back to the editor");
    tap(KEY_Z);
    ck_assert_str_eq(quit(), "");
    char *text = read_text("new.level");
    ck_assert_ptr_null(strstr(text, "sniper"));
    free(text);
}

START_TEST(play_goes_to_the_editor_and_back_with_no_byte_changed) {
    write_text("a.level", "\xef\xbb\xbf" ROOM "\r\n  ");
    launch("a.level");
    tap(KEY_F6);
    ck_assert_ptr_null(app_playthrough(app));
    tap(KEY_TAB);
    tap(KEY_DOWN);
    tap(KEY_F5);
    tap(KEY_F6);
    ck_assert(game()->player.pose.x == FIXED(9, 2) && game()->player.pose.y == FIXED(5, 2));
    quit();
    scratch_assert_text("a.level", "\xef\xbb\xbf" ROOM "\r\n  ");
}

START_TEST(a_campaign_game_goes_on_unless_its_level_is_changed) {
    begin_campaign();
    uint32_t before = walk(10);
    tap(KEY_F6);
    tap(KEY_F6);
    ck_assert_uint_eq(hash(), before);
    ck_assert_int_eq(count_files(DATA_FOLDER "levels/*"), 0);
    tap(KEY_F6);
    tap(KEY_L);
    tap(KEY_ENTER);
    tap(KEY_F6);
    ck_assert_int_eq(playing()->source.number, 0);
    ck_assert_int_eq(count_files(DATA_FOLDER "levels/*.level"), 1);
    quit();
    launch("");
    choose("Continue");
    ck_assert_uint_eq(hash(), before);
    quit();
}

START_TEST(a_level_in_a_pack_is_edited_with_the_things_of_that_pack) {
    ck_assert(mkdir("castle", 0700) == 0);
    write_text("castle/pack.ini", "version = 1\nname = Castle\nlevels = gate.level\n");
    write_text("castle/things.ini", "version = 1\n[knight]\nlike = guard\n");
    write_text("castle/gate.level", ROOM);
    launch(_i == 0 ? "--edit castle" : "--edit castle/gate.level");
    tap(KEY_E);
    tap(KEY_ENTER);
    wait_ticks(2 * TICKS_PER_SECOND);
    assert_file_has("castle/gate.level", "4,1 thing=knight");
    quit();
}

START_TEST(a_pad_alone_edits_and_repeats_what_is_held) {
    write_text("a.level", ROOM);
    launch("--edit a.level");
    tap(BTN_SELECT);
    send_button(BTN_TL, 1);
    wait_ticks(26);
    send_button(BTN_TL, 0);
    tap(BTN_START);
    for (int i = 0; i < 6; i++) {
        tap(BTN_DPAD_UP);
    }
    tap(BTN_SOUTH);
    tap(BTN_WEST); /* The attributes now end in z=-0.75. */
    tap(BTN_DPAD_LEFT);
    tap(BTN_DPAD_UP);
    tap(BTN_SOUTH);
    tap(BTN_THUMBR);
    ck_assert_int_eq(level_kind_at(&playing()->level, 4, 1)->floor_z, -(FIXED(76, 100)));
    quit();
}

START_TEST(ctrl_c_copies_a_selection_and_otherwise_saves_and_quits) {
    write_text("a.level", ROOM);
    launch("--edit a.level");
    tap(KEY_M);
    app_interrupt(app);
    ck_assert(!app_has_quit(app));
    tap(KEY_SPACE);
    app_interrupt(app);
    ck_assert(app_has_quit(app));
    assert_file_has("a.level", "#@..#..#");
    quit();
}

START_TEST(work_that_can_be_saved_nowhere_takes_a_second_quit) {
    write_text("a.level", ROOM);
    launch("--edit a.level");
    tap(KEY_SPACE);
    scratch_limit_file_size(20);
    app_interrupt(app);
    bool has_quit_at_once = app_has_quit(app);
    app_interrupt(app);
    scratch_limit_file_size(1 << 20);
    ck_assert(!has_quit_at_once && app_has_quit(app));
    const char *printed = quit();
    assert_contains(printed, "not saved: a.level");
    assert_contains(what_was_lost(), "the level");
}

void add_tests(TCase *tests) {
    driver_use(tests);
    tcase_add_test(tests, a_new_level_is_made_changed_played_and_come_back_to);
    tcase_add_test(tests, play_goes_to_the_editor_and_back_with_no_byte_changed);
    tcase_add_test(tests, a_campaign_game_goes_on_unless_its_level_is_changed);
    tcase_add_loop_test(tests, a_level_in_a_pack_is_edited_with_the_things_of_that_pack, 0, 2);
    tcase_add_test(tests, a_pad_alone_edits_and_repeats_what_is_held);
    tcase_add_test(tests, ctrl_c_copies_a_selection_and_otherwise_saves_and_quits);
    tcase_add_test(tests, work_that_can_be_saved_nowhere_takes_a_second_quit);
}
