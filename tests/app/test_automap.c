#include "driver.h"

static struct automap_view map(void) {
    return app_view_request(app).automap_view;
}

static void open_map(void) {
    write_text("a.level", CORRIDOR_HEAD "# wall=brick\n[map]\n#########\n#.......#\n#...@...#\n"
                                        "#.......#\n#######E#\n#########\n");
    launch("a.level");
    tap(KEY_TAB);
}

static void send_axis(int kind, int code, int value) {
    app_handle_input(app, &(struct user_input){.kind = kind, .code = code, .value = value});
}

START_TEST(keys_wheel_and_bumpers_zoom_within_limits_and_keep_the_weapon) {
    open_map();
    game()->player.inventory.has_weapon[1] = true;
    game()->player.inventory.ammo[0] = 5;
    tap(KEY_EQUAL);
    tap(BTN_TR);
    ck_assert_int_eq(map().zoom, 2);
    send_axis(INPUT_MOTION, REL_WHEEL, -1);
    ck_assert_int_eq(map().zoom, 1);
    wait_ticks(TICKS_PER_SECOND);
    ck_assert_int_eq(game()->player.gun.wanted, 0);
    for (int i = 0; i < 10; i++) {
        tap(KEY_MINUS);
    }
    ck_assert_int_eq(map().zoom, -AUTOMAP_MAX_ZOOM);
    tap(KEY_TAB);
    tap(BTN_TR);
    wait_ticks(1);
    ck_assert_int_eq(map().zoom, -AUTOMAP_MAX_ZOOM);
    ck_assert_int_eq(game()->player.gun.wanted, 1);
}

START_TEST(keys_mouse_or_pad_pan_the_map_and_walking_brings_it_back) {
    open_map();
    struct pose start = game()->player.pose;
    int hold = (int[]){KEY_E, BTN_RIGHT, BTN_TL2}[_i];
    send_button(hold, 1);
    if (_i == 0) {
        tap(KEY_UP);
        tap(KEY_RIGHT);
    } else {
        int push = _i == 1 ? 500 : FIXED_ONE;
        send_axis(_i == 1 ? INPUT_MOTION : INPUT_STICK, _i == 1 ? REL_X : ABS_RX, push);
        send_axis(_i == 1 ? INPUT_MOTION : INPUT_STICK, _i == 1 ? REL_Y : ABS_RY, -push);
    }
    wait_ticks(TICKS_PER_SECOND);
    send_axis(INPUT_STICK, ABS_RX, 0);
    send_axis(INPUT_STICK, ABS_RY, 0);
    send_button(hold, 0);
    wait_ticks(2);
    ck_assert(map().is_panned && map().x > start.x && map().y < start.y && map().y >= 0);
    ck_assert_mem_eq(&game()->player.pose, &start, sizeof start);
    walk(2);
    ck_assert(!map().is_panned && game()->player.pose.x > start.x);
}

START_TEST(the_pause_menu_has_the_briefing) {
    launch("--level=1");
    tap(KEY_ESC);
    choose("Briefing");
    ck_assert_str_eq(page()->text, playing()->level.briefing);
    choose("Back");
    ck_assert_str_eq(page()->title, "Paused");
}

void add_tests(TCase *tests) {
    driver_use(tests);
    tcase_add_test(tests, keys_wheel_and_bumpers_zoom_within_limits_and_keep_the_weapon);
    tcase_add_loop_test(tests, keys_mouse_or_pad_pan_the_map_and_walking_brings_it_back, 0, 3);
    tcase_add_test(tests, the_pause_menu_has_the_briefing);
}
