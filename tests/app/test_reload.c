#include "driver.h"

#include "image/image_file.h"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#define TEXTURED(path) CORRIDOR_HEAD "# wall=" path "\n[map]\n#####\n#@.E#\n#####\n"
#define LONGER CORRIDOR_HEAD "# wall=brick\n[map]\n#######\n#@...E#\n#######\n"

/* The kernel queues its events before the call that causes them returns. */
static void settle(void) {
    wait_ticks(10);
}

static void write_texture(const char *path, uint32_t rgb) {
    struct error error;
    ck_assert(image_file_save_png(&(struct surface){&rgb, 1, 1, 1}, path, &error));
}

static uint16_t wall_texel(void) {
    const struct world *world = &game()->world;
    return playing()
        ->textures.animations[world_kind_at(world, 0, 1)->faces[WEST]]
        .textures->mipmaps[0][0]
        .texels[0];
}

START_TEST(a_save_in_place_or_by_renaming_reloads_and_keeps_the_player) {
    write_text("a.level", CORRIDOR);
    launch("a.level --pose=2.25,1.5,30");
    for (int save = 0; save < 2; save++) {
        write_text(_i ? "a.tmp" : "a.level", save == 0 ? LONGER : CORRIDOR);
        ck_assert(!_i || rename("a.tmp", "a.level") == 0);
        ck_assert_int_eq(poll(&(struct pollfd){app_fd(app), POLLIN, 0}, 1, 0), 1);
        settle();
        ck_assert_int_eq(playing()->level.grid.width, save == 0 ? 7 : 5);
        ck_assert_int_eq(game()->player.pose.x, FIXED(9, 4));
    }
}

START_TEST(a_broken_save_shows_its_error_until_it_is_mended) {
    write_text("a.level", CORRIDOR);
    launch("a.level");
    app_set_away(app, true); /* as when editing on another VT */
    write_text("a.level", CORRIDOR_HEAD "# wall=brick\n[map]\n#####\n#@?E#\n#####\n");
    settle();
    assert_contains(app_playthrough(app)->level_error.text, "a.level:10:3: ");
    ck_assert_int_eq(playing()->level.grid.width, 5);
    draw_frame();
    write_text("a.level", LONGER);
    settle();
    ck_assert_str_eq(app_playthrough(app)->level_error.text, "");
    ck_assert_int_eq(playing()->level.grid.width, 7);
    ck_assert_str_eq(notice(), "Level reloaded");
    write_text("a.level", "");
    settle();
    ck_assert_str_eq(notice(), "Level not reloaded");
}

START_TEST(a_texture_reloads_even_in_a_folder_made_later) {
    write_text("maps/a.level", CORRIDOR);
    launch("maps/a.level");
    write_text("maps/a.level", TEXTURED("../art/walls/w.png"));
    settle();
    assert_contains(app_playthrough(app)->level_error.text, "w.png");
    write_text("art/walls/notes.txt", "");
    settle();
    for (int save = 0; save < 2; save++) {
        write_texture("art/walls/w.png", save == 0 ? 0xff0000 : 0x0000ff);
        settle();
        ck_assert_uint_eq(wall_texel(), save == 0 ? 0x7c00 : 0x001f);
    }
}

START_TEST(a_linked_level_follows_its_target) {
    write_text("elsewhere/real.level", CORRIDOR);
    ck_assert_int_eq(symlink("elsewhere/real.level", "a.level"), 0);
    launch("a.level");
    write_text("elsewhere/real.level", LONGER);
    settle();
    ck_assert_int_eq(playing()->level.grid.width, 7);
}

START_TEST(a_slow_reload_is_still_announced) {
    write_text("a.level", CORRIDOR);
    launch("a.level");
    write_text("a.level", LONGER);
    for (int tick = 0; tick < 10 && playing()->level.grid.width == 5; tick++) {
        wait_ticks(1);
    }
    app_advance(app, 1000 * NS_PER_SECOND);
    ck_assert_pstr_eq(notice(), "Level reloaded");
}

static void count_call(void *calls) {
    ++*(int *)calls;
}

START_TEST(the_console_is_served_during_a_reload_and_a_load) {
    int calls = 0;
    write_text("a.level", CORRIDOR);
    launch("a.level");
    tap(KEY_F5);
    app_set_keep_alive(app, (struct keep_alive){count_call, &calls});
    tap(KEY_F9);
    ck_assert_int_gt(calls, 0);
    calls = 0;
    write_text("a.level", LONGER);
    settle();
    ck_assert_int_gt(calls, 0);
}

START_TEST(other_files_in_the_folder_change_nothing) {
    write_text("a.level", CORRIDOR);
    launch("a.level");
    write_text(".a.level.swp", "");
    settle();
    ck_assert_str_eq(notice(), "");
}

START_TEST(an_edit_after_death_or_the_exit_resumes_play) {
    write_text("a.level", CORRIDOR);
    launch("a.level");
    end_with(_i ? OUTCOME_DEAD : OUTCOME_FINISHED);
    write_text("a.level", LONGER);
    settle();
    ck_assert(!has_page() && game()->outcome == OUTCOME_PLAYING);
}

void add_tests(TCase *tests) {
    driver_use(tests);
    tcase_add_loop_test(tests, a_save_in_place_or_by_renaming_reloads_and_keeps_the_player, 0, 2);
    tcase_add_test(tests, a_broken_save_shows_its_error_until_it_is_mended);
    tcase_add_test(tests, a_texture_reloads_even_in_a_folder_made_later);
    tcase_add_test(tests, a_linked_level_follows_its_target);
    tcase_add_test(tests, a_slow_reload_is_still_announced);
    tcase_add_test(tests, the_console_is_served_during_a_reload_and_a_load);
    tcase_add_test(tests, other_files_in_the_folder_change_nothing);
    tcase_add_loop_test(tests, an_edit_after_death_or_the_exit_resumes_play, 0, 2);
}
