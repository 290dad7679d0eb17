#include "base/array.h"
#include "base/random.h"
#include "platform/event_queue.h"
#include "platform/input/evdev/merger.h"
#include "support/suite.h"

static struct event_queue queue;
static struct merger merger;

static void set_up(void) {
    merger = (struct merger){.queue = &queue};
}

static void tear_down(void) {
    event_queue_destroy(&queue);
}

static void expect_button(unsigned code, int value) {
    struct console_event event;
    ck_assert(event_queue_pop(&queue, &event));
    ck_assert_int_eq(event.kind, CONSOLE_INPUT);
    ck_assert_uint_eq(event.input.code, code);
    ck_assert_int_eq(event.input.value, value);
}

static int count_quits(void) {
    int quits = 0;
    for (struct console_event event; event_queue_pop(&queue, &event);) {
        quits += event.kind == CONSOLE_QUIT;
    }
    return quits;
}

START_TEST(a_key_is_down_while_any_device_holds_it) {
    merger_press(&merger, KEY_W);
    merger_press(&merger, KEY_W);
    merger_release(&merger, KEY_W);
    expect_button(KEY_W, 1);
    ck_assert(event_queue_is_empty(&queue));
    merger_release(&merger, KEY_W);
    expect_button(KEY_W, 0);
}

START_TEST(a_press_says_what_it_types) {
    static const struct {
        unsigned modifier, code;
        int character;
    } presses[] = {{KEY_LEFTSHIFT, KEY_3, '#'},
                   {KEY_CAPSLOCK, KEY_A, 'A'},
                   {KEY_CAPSLOCK, KEY_3, '3'},
                   {KEY_LEFTCTRL, KEY_Z, 26},
                   {KEY_RIGHTSHIFT, KEY_F6, 0}};
    struct keymap keymap;
    keymap_read(&keymap, -1);
    merger.keymap = &keymap;
    merger_press(&merger, presses[_i].modifier);
    merger_press(&merger, presses[_i].code);
    ck_assert_int_eq(queue.events[0].input.character, 0);
    ck_assert_int_eq(queue.events[1].input.character, presses[_i].character);
    merger.keymap = NULL;
}

START_TEST(only_ctrl_then_c_quits) {
    unsigned ctrl = _i ? KEY_LEFTCTRL : KEY_RIGHTCTRL;
    merger_press(&merger, KEY_C);
    merger_press(&merger, ctrl);
    merger_repeat(&merger, KEY_C);
    merger_release(&merger, KEY_C);
    ck_assert_int_eq(count_quits(), 0);
    merger_press(&merger, KEY_C);
    ck_assert_int_eq(count_quits(), 1);
}

START_TEST(alt_and_a_function_key_switch_unseen_by_the_game) {
    static const unsigned keys[] = {KEY_F1, KEY_F2, KEY_F3, KEY_F4,  KEY_F5,  KEY_F6,
                                    KEY_F7, KEY_F8, KEY_F9, KEY_F10, KEY_F11, KEY_F12};
    for (int i = 0; i < ARRAY_LENGTH(keys); i++) {
        merger.wanted_vt = 0;
        merger_press(&merger, KEY_LEFTALT);
        merger_press(&merger, keys[i]);
        merger_repeat(&merger, keys[i]);
        merger_release(&merger, KEY_LEFTALT);
        ck_assert_int_eq(merger.wanted_vt, 0);
        merger_release(&merger, keys[i]);
        ck_assert_int_eq(merger.wanted_vt, i + 1);
        expect_button(KEY_LEFTALT, 1);
        expect_button(KEY_LEFTALT, 0);
    }
    ck_assert(event_queue_is_empty(&queue));
}

START_TEST(a_function_key_while_firing_is_the_games) {
    merger_press(&merger, KEY_LEFTCTRL);
    merger_press(&merger, KEY_F2);
    merger_release(&merger, KEY_F2);
    expect_button(KEY_LEFTCTRL, 1);
    expect_button(KEY_F2, 1);
    expect_button(KEY_F2, 0);
    ck_assert_int_eq(merger.wanted_vt, 0);
}

START_TEST(every_press_gets_one_release_however_long_the_queue) {
    static const unsigned keys[] = {KEY_LEFTALT, KEY_LEFTCTRL, KEY_C, KEY_F1, KEY_F2, BTN_SOUTH};
    bool held[3][ARRAY_LENGTH(keys)] = {0};
    struct random random = {7};
    const int places = ARRAY_LENGTH(held) * ARRAY_LENGTH(keys);
    for (int step = -5000; step < places; step++) { /* the last steps release everything */
        int place = step < 0 ? random_between(&random, 0, places - 1) : step;
        int key = place % ARRAY_LENGTH(keys);
        bool *is_down = &held[place / ARRAY_LENGTH(keys)][key];
        if (*is_down || step < 0) {
            *is_down = !*is_down;
            (*is_down ? merger_press : merger_release)(&merger, keys[key]);
        }
    }
    int seen[KEY_CNT] = {0};
    int events = 0;
    for (struct console_event event; event_queue_pop(&queue, &event); events++) {
        if (event.kind == CONSOLE_INPUT) {
            ck_assert_int_ne(seen[event.input.code], event.input.value);
            seen[event.input.code] = event.input.value;
        }
    }
    ck_assert_int_gt(events, 500);
    ck_assert_mem_eq(seen, (int[KEY_CNT]){0}, sizeof seen);
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_key_is_down_while_any_device_holds_it);
    tcase_add_loop_test(tests, a_press_says_what_it_types, 0, 5);
    tcase_add_loop_test(tests, only_ctrl_then_c_quits, 0, 2);
    tcase_add_test(tests, alt_and_a_function_key_switch_unseen_by_the_game);
    tcase_add_test(tests, a_function_key_while_firing_is_the_games);
    tcase_add_test(tests, every_press_gets_one_release_however_long_the_queue);
}
