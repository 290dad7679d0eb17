#include "driver.h"

#include "base/array.h"

static uint32_t play_with(int key) {
    launch("--level=1 --no-enemies");
    send_button(key, 1);
    wait_ticks(10);
    send_button(key, 0);
    wait_ticks(10);
    uint32_t result = hash();
    quit();
    return result;
}

static const int arrows[][2] = {{KEY_KP8, KEY_UP},
                                {KEY_KP2, KEY_DOWN},
                                {KEY_KP4, KEY_LEFT},
                                {KEY_KP6, KEY_RIGHT},
                                {KEY_KP9, KEY_PAGEUP}};

START_TEST(the_keypad_has_arrows_even_with_stored_controls) {
    write_text(CONFIG_FOLDER "settings.ini",
               "version = 1\n[controls]\nforward = W, Up\nturn-left = Left\n");
    uint32_t by_keypad = play_with(arrows[_i][0]);
    ck_assert_uint_eq(by_keypad, play_with(arrows[_i][1]));
    ck_assert_uint_ne(by_keypad, play_with(KEY_KP0));
}

START_TEST(a_keypad_key_moves_in_menus_and_can_be_bound) {
    launch("");
    choose("Options");
    choose("Controls");
    tap(KEY_KP2);
    ck_assert_int_eq(page()->selected, 1);
    choose("Jump");
    tap(KEY_KP8);
    quit();
    ck_assert_uint_eq(play_with(KEY_KP8), play_with(KEY_SPACE));
}

static void type(int code) {
    for (int value = 1; value >= 0; value--) {
        app_handle_input(app, &(struct user_input){INPUT_BUTTON, code, value, true, false, 0});
    }
}

START_TEST(a_terminal_player_who_cannot_walk_is_told_of_the_arrows) {
    launch("--level=1");
    type(_i ? KEY_Z : KEY_UNKNOWN);
    assert_contains(notice(), "arrow keys");
}

START_TEST(other_players_are_not) {
    launch("--level=1");
    tap(KEY_Z);
    type(KEY_W);
    type(KEY_Z);
    ck_assert_str_eq(notice(), "");
}

void add_tests(TCase *tests) {
    driver_use(tests);
    undrawn_use(tests);
    tcase_add_loop_test(tests, the_keypad_has_arrows_even_with_stored_controls, 0,
                        ARRAY_LENGTH(arrows));
    tcase_add_test(tests, a_keypad_key_moves_in_menus_and_can_be_bound);
    tcase_add_loop_test(tests, a_terminal_player_who_cannot_walk_is_told_of_the_arrows, 0, 2);
    tcase_add_test(tests, other_players_are_not);
}
