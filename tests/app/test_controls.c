#include "app/input/command_builder.h"
#include "base/angle.h"
#include "support/suite.h"

#include <stdlib.h>

static struct command_builder builder;
static struct bindings bindings;
static struct aim_settings aim;

static void reset(void) {
    builder = (struct command_builder){0};
    bindings = bindings_default();
    aim = (struct aim_settings){.sensitivity = 100};
}

static void feed(struct user_input event) {
    command_builder_play(&builder, &bindings, aim, &event, command_builder_track(&builder, &event));
}

static void send(enum input_kind kind, uint16_t code, int value) {
    feed((struct user_input){.kind = kind, .code = code, .value = value});
}

static void send_guessed(uint16_t code, int value, bool is_repeat) {
    feed((struct user_input){INPUT_BUTTON, code, value, true, is_repeat, 0});
}

static struct command take(void) {
    return command_builder_take_command(&builder, &bindings, aim);
}

START_TEST(a_tap_between_ticks_counts_for_one) {
    send(INPUT_BUTTON, KEY_X, 1);
    send(INPUT_BUTTON, KEY_X, 0);
    send(INPUT_BUTTON, KEY_A, 1);
    send(INPUT_BUTTON, KEY_A, 0);
    struct command command = take();
    ck_assert(command.buttons == COMMAND_FIRE && command.strafe == -FIXED_ONE);
    command = take();
    ck_assert(command.buttons == 0 && command.strafe == 0);
}

START_TEST(an_action_lasts_while_any_of_its_controls_is_held) {
    send(INPUT_BUTTON, KEY_W, 1);
    send(INPUT_BUTTON, KEY_UP, 1);
    take();
    send(INPUT_BUTTON, KEY_W, 0);
    ck_assert_int_eq(take().forward, FIXED_ONE);
    send(INPUT_BUTTON, KEY_UP, 0);
    ck_assert_int_eq(take().forward, 0);
}

START_TEST(no_mouse_motion_is_lost) {
    aim.sensitivity = 10;
    send(INPUT_MOTION, REL_X, 11250);
    int32_t at_once = take().turn_by;
    ck_assert_int_lt(abs(angle_between(ANGLE_QUARTER_TURN, at_once)), ANGLE_DEGREES(1) / 100);
    int32_t bit_by_bit = 0;
    for (int count = 0; count < 11250; count++) {
        send(INPUT_MOTION, REL_X, 1);
        bit_by_bit += count % 7 == 0 ? take().turn_by : 0;
    }
    ck_assert_int_eq(bit_by_bit + take().turn_by, at_once);
}

START_TEST(inverting_turns_mouse_and_stick_but_not_keys) {
    aim.is_inverted = _i;
    send(INPUT_MOTION, REL_Y, -10);
    send(INPUT_STICK, ABS_RY, -FIXED_HALF);
    send(INPUT_BUTTON, KEY_PAGEUP, 1);
    struct command command = take();
    ck_assert_int_eq(command.look_by, _i ? -920 : 920);
    ck_assert_int_eq(command.look, _i ? -FIXED_HALF : FIXED_HALF);
    ck_assert_uint_eq(command.buttons, COMMAND_LOOK_UP);
}

START_TEST(a_stick_moves_by_degrees_and_presses_once) {
    const fixed path[] = {FIXED(3, 10), FIXED(7, 10), FIXED(55, 100), FIXED(65, 100), 0};
    int presses = 0;
    for (int i = 0; i < 5; i++) {
        struct user_input event = {.kind = INPUT_STICK, .code = ABS_Y, .value = -path[i]};
        presses += command_builder_track(&builder, &event) == CONTROL_LEFT_STICK_UP;
        ck_assert_int_eq(take().forward, path[i]);
    }
    ck_assert_int_eq(presses, 1);
}

START_TEST(held_actions_toggle_where_releases_are_guessed) {
    for (int press = 1; press <= 3; press++) {
        send_guessed(KEY_E, 1, false);
        send_guessed(KEY_X, 1, false);
        take();
        send_guessed(KEY_E, 0, false);
        send_guessed(KEY_X, 0, false);
        ck_assert_uint_eq(take().buttons, press % 2 ? COMMAND_RAISE : 0);
    }
}

START_TEST(a_terminal_key_walks_at_half_speed_until_it_repeats) {
    send_guessed(KEY_W, 1, false);
    send_guessed(KEY_X, 1, false);
    take();
    struct command command = take();
    ck_assert(command.forward == FIXED_HALF && command.buttons == COMMAND_FIRE);
    send_guessed(KEY_W, 1, true);
    ck_assert_int_eq(take().forward, FIXED_ONE);
    command_builder_forget(&builder, KEY_W);
    send_guessed(KEY_W, 1, true);
    ck_assert_int_eq(take().forward, 0);
}

START_TEST(holding_a_terminal_key_toggles_once) {
    send_guessed(KEY_Z, 1, false);
    send_guessed(KEY_Z, 0, false);
    send_guessed(KEY_Z, 1, false);
    for (int repeat = 0; repeat < 4; repeat++) {
        send_guessed(KEY_Z, 1, true);
        ck_assert_uint_eq(take().buttons, COMMAND_CROUCH);
    }
}

START_TEST(shift_reverses_always_run) {
    send(INPUT_BUTTON, KEY_R, 1);
    send(INPUT_BUTTON, KEY_R, 0);
    ck_assert_uint_eq(take().buttons, COMMAND_RUN);
    send(INPUT_BUTTON, KEY_LEFTSHIFT, 1);
    ck_assert_uint_eq(take().buttons, 0);
}

START_TEST(weapons_are_chosen_once_a_press) {
    send(INPUT_BUTTON, KEY_3, 1);
    send(INPUT_MOTION, REL_WHEEL, 1);
    struct command command = take();
    ck_assert(command.weapon_slot == 3 && command.weapon_step == -1);
    command = take();
    ck_assert(command.weapon_slot == 0 && command.weapon_step == 0);
}

START_TEST(a_rebound_control_leaves_its_old_action) {
    bindings_add(&bindings, ACTION_JUMP, KEY_W);
    send(INPUT_BUTTON, KEY_W, 1);
    struct command command = take();
    ck_assert(command.buttons == COMMAND_JUMP && command.forward == 0);
    ck_assert_str_eq(bindings_list(&bindings, ACTION_FORWARD, DEVICES_DESK).text, "Up");
}

START_TEST(every_control_has_a_name_that_reads_back) {
    for (int control = 1; control < CONTROL_COUNT; control++) {
        ck_assert_int_eq(control_from_name(control_name(control).text), control);
    }
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, reset, NULL);
    tcase_add_test(tests, a_tap_between_ticks_counts_for_one);
    tcase_add_test(tests, an_action_lasts_while_any_of_its_controls_is_held);
    tcase_add_test(tests, no_mouse_motion_is_lost);
    tcase_add_loop_test(tests, inverting_turns_mouse_and_stick_but_not_keys, 0, 2);
    tcase_add_test(tests, a_stick_moves_by_degrees_and_presses_once);
    tcase_add_test(tests, held_actions_toggle_where_releases_are_guessed);
    tcase_add_test(tests, a_terminal_key_walks_at_half_speed_until_it_repeats);
    tcase_add_test(tests, holding_a_terminal_key_toggles_once);
    tcase_add_test(tests, shift_reverses_always_run);
    tcase_add_test(tests, weapons_are_chosen_once_a_press);
    tcase_add_test(tests, a_rebound_control_leaves_its_old_action);
    tcase_add_test(tests, every_control_has_a_name_that_reads_back);
}
