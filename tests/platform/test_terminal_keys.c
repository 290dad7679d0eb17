#include "base/array.h"
#include "base/clock.h"
#include "base/random.h"
#include "platform/input/terminal/terminal_keys.h"
#include "support/suite.h"

#include <linux/input-event-codes.h>
#include <stdlib.h>
#include <string.h>

/* What the game has been told. */
static struct {
    struct terminal_keys keys;
    int now_ms;
    bool is_down[KEY_CNT];
    int presses[KEY_CNT], down_ms[KEY_CNT];
    int repeats, quits, events, faults;
    struct user_input last;
} game;

static void on_key(void *context, struct user_input event) {
    (void)context;
    game.faults += game.is_down[event.code] != (event.is_repeat || event.value == 0);
    game.is_down[event.code] = event.value;
    game.presses[event.code] += event.value && !event.is_repeat;
    game.repeats += event.is_repeat;
    game.events++;
    game.last = event;
}

static void on_quit(void *context) {
    (void)context;
    game.quits++;
}

static void start(void) {
    memset(&game, 0, sizeof game);
    terminal_keys_init(&game.keys, (struct terminal_key_sink){on_key, on_quit, NULL});
}

static void type(const char *bytes) {
    terminal_keys_feed(&game.keys, bytes, strlen(bytes), game.now_ms * NS_PER_MS);
}

/* The decoder is woken only at the deadlines that it asks for. */
static void pass_ms(int ms) {
    for (; ms > 0; ms--) {
        for (int code = 0; code <= KEY_DELETE; code++) {
            game.down_ms[code] += game.is_down[code];
        }
        if (terminal_keys_deadline(&game.keys) <= ++game.now_ms * NS_PER_MS) {
            terminal_keys_advance(&game.keys, game.now_ms * NS_PER_MS);
        }
    }
}

/* As a keyboard that repeats 30 times a second sends it. */
static void hold_key(const char *bytes, int delay_ms, int repeats) {
    type(bytes);
    for (int i = 0; i < repeats; i++) {
        pass_ms(i == 0 ? delay_ms : 33);
        type(bytes);
    }
}

static const struct {
    const char *bytes;
    int code;
} spellings[] = {
    {"w", KEY_W},
    {"W", KEY_W},
    {"ц", KEY_W},
    {"Ф", KEY_A},
    {"і", KEY_S},
    {"ς", KEY_UNKNOWN},
    {"あ", KEY_UNKNOWN},
    {"\027", KEY_W},
    {"4", KEY_4},
    {"?", KEY_SLASH},
    {" ", KEY_SPACE},
    {"\r", KEY_ENTER},
    {"\n", KEY_ENTER},
    {"\t", KEY_TAB},
    {"\177", KEY_BACKSPACE},
    {"`", KEY_GRAVE},
    {"\033[A", KEY_UP},
    {"\033OD", KEY_LEFT},
    {"\033[1;5C", KEY_RIGHT},
    {"\033[5~", KEY_PAGEUP},
    {"\033OQ", KEY_F2},
    {"\033[[B", KEY_F2},
    {"\033[12~", KEY_F2},
    {"\033[24~", KEY_F12},
    {"\033[27u", KEY_ESC},
    {"\033[119:87;2u", KEY_W},
    {"\033[1094::119u", KEY_W},
    {"\033[57442;5u", KEY_LEFTCTRL},
    {"\033[99u", KEY_C},
};

START_TEST(decodes_each_spelling_however_it_is_split) {
    for (int i = 0; i < ARRAY_LENGTH(spellings); i++) {
        start();
        for (const char *byte = spellings[i].bytes; *byte != '\0'; byte++) {
            pass_ms(20 * _i);
            type((char[]){*byte, '\0'});
        }
        ck_assert_msg(game.events == 1 && game.is_down[spellings[i].code], "spelling %d", i);
        ck_assert(game.last.release_is_guessed);
    }
}

START_TEST(ignores_what_is_not_a_key) {
    start();
    type("\xa9\xc3\033[200~\033[?62;4c\033[I\033[<0;1;1M\033[99999999999999999999u\033[?1u");
    type("\033[1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1A\033[1;");
    pass_ms(600);
    ck_assert_int_eq(game.events, 0);
    type("x");
    ck_assert(game.is_down[KEY_X]);
}

static const struct {
    const char *keymap, *locale;
    bool is_azerty;
} places[] = {
    {"", "fr_FR.UTF-8", true}, {"", "fr_CA.UTF-8", false}, {"", "", false},
    {"be,us", "C", true},      {"us", "fr_FR", false},
};

START_TEST(azerty_keeps_the_shape_of_wasd) {
    setenv("XKB_DEFAULT_LAYOUT", places[_i].keymap, true);
    setenv("LC_ALL", "", true);
    unsetenv("LC_CTYPE");
    setenv("LANG", places[_i].locale, true);
    start();
    terminal_keys_set_layout(&game.keys, keyboard_layout_guess());
    type("zqé");
    bool is_azerty = places[_i].is_azerty;
    ck_assert(game.presses[is_azerty ? KEY_W : KEY_Z] && game.presses[is_azerty ? KEY_A : KEY_Q]);
    ck_assert_int_eq(game.presses[KEY_2], is_azerty);
}

START_TEST(a_lone_escape_is_the_key) {
    start();
    type("\033");
    pass_ms(49);
    ck_assert_int_eq(game.events, 0);
    pass_ms(200);
    ck_assert_int_eq(game.presses[KEY_ESC], 1);
    type("\033\033[B");
    ck_assert(game.presses[KEY_ESC] == 2 && game.presses[KEY_DOWN] == 1);
}

START_TEST(ctrl_c_quits_in_any_form) {
    start();
    type("\003\033[1;\003\033[99;5u\033[99;5:3u\033[1089::99;69u");
    ck_assert(game.quits == 4 && game.events == 0);
}

START_TEST(walking_bridges_the_repeat_delay_and_stops_soon) {
    start();
    hold_key("w", _i == 0 ? 250 : 500, 20);
    pass_ms(160);
    ck_assert(game.presses[KEY_W] == 1 && !game.is_down[KEY_W] && game.repeats == 20);
}

START_TEST(learns_the_repeat_delay) {
    start();
    hold_key("x", 660, 3);
    hold_key("w", 660, 3);
    ck_assert_int_eq(game.presses[KEY_W], 1);
    hold_key("x", 250, 3);
    pass_ms(1000);
    type("s");
    pass_ms(1000);
    ck_assert_int_eq(game.down_ms[KEY_S], 300);
}

START_TEST(a_tap_turns_a_little_and_each_tap_counts) {
    start();
    for (int tap = 1; tap <= 3; tap++) {
        type("\033[D");
        pass_ms(150);
        ck_assert(game.presses[KEY_LEFT] == tap && game.down_ms[KEY_LEFT] == 90 * tap);
    }
}

START_TEST(a_held_walk_goes_on_through_a_turn_but_a_tapped_one_does_not) {
    start();
    hold_key("w", 500, 5);
    pass_ms(20);
    hold_key("\033[C", 500, 40);
    ck_assert(game.is_down[KEY_W] && game.is_down[KEY_RIGHT] && game.presses[KEY_W] == 1);
    pass_ms(160);
    ck_assert(!game.is_down[KEY_W] && !game.is_down[KEY_RIGHT]);

    type("w");
    pass_ms(300);
    hold_key("\033[C", 500, 40);
    ck_assert(!game.is_down[KEY_W]);
}

START_TEST(the_opposite_key_stops_a_walk) {
    start();
    type("wd\033[B");
    ck_assert(!game.is_down[KEY_W] && game.is_down[KEY_D] && game.is_down[KEY_DOWN]);
}

START_TEST(reported_releases_replace_guesses) {
    start();
    type("\033[?15u\033[A\033[101u");
    ck_assert(!game.last.release_is_guessed);
    pass_ms(2000);
    type("\033[1;1:2A\033[101;1:3u\033[120;1:3u");
    ck_assert(game.is_down[KEY_UP] && game.repeats == 1 && game.down_ms[KEY_E] == 2000);
    type("\033[O");
    ck_assert(!game.is_down[KEY_UP] && !game.is_down[KEY_E] && game.faults == 0);
}

START_TEST(every_press_gets_one_release_whatever_comes) {
    static const char alphabet[] = "\033\033\033[[[O;:?u~123ABwasdefghijklmnopq\003\377";
    struct random random = {11};
    start();
    for (int i = 0; i < 20000; i++) {
        type((char[]){alphabet[random_between(&random, 0, sizeof alphabet - 2)], '\0'});
        pass_ms(random_between(&random, 0, 99) == 0 ? 100 : 0);
    }
    terminal_keys_release_all(&game.keys);
    ck_assert(game.faults == 0 && game.events > 1000);
    ck_assert_ptr_null(memchr(game.is_down, true, sizeof game.is_down));
    ck_assert(terminal_keys_deadline(&game.keys) == INT64_MAX);
}

static const struct {
    const char *bytes;
    bool means_24_bit;
} colour_answers[] = {
    {"\033P1$r0;48:2::1:2:3m\033\\", true},
    {"\033P1$r48:2:1:2:3m\033\\", true},
    {"\033P1$r0;48;2;1;2;3m\033\\", true},
    {"\033P1$r0;48:5:16m\033\\", false},
    {"\033P0$r\033\\", false},
};

START_TEST(the_answer_about_colour_presses_no_key) {
    start();
    for (const char *byte = colour_answers[_i].bytes; *byte != '\0'; byte++) {
        type((char[]){*byte, '\0'});
        pass_ms(10);
    }
    pass_ms(1000);
    ck_assert_int_eq(game.events, 0);
    ck_assert(terminal_keys_heard_of_24_bit_colour(&game.keys) == colour_answers[_i].means_24_bit);
    type("\033Pw"); /* Alt+Shift+P begins as an answer does. */
    ck_assert_int_eq(game.presses[KEY_W], 1);
}

START_TEST(a_press_says_what_it_types) {
    static const struct {
        const char *bytes;
        int character;
    } presses[] = {{"\"", '"'},         {"\xc3\xa9", 0xe9},   {"\033[51:35;2u", '#'},
                   {"\033[122;5u", 26}, {"\033[97;65u", 'A'}, {"\033[57441;2u", 0},
                   {"\033[A", 0}};
    for (int i = 0; i < ARRAY_LENGTH(presses); i++) {
        start();
        type(presses[i].bytes);
        ck_assert_int_eq(game.events, 1);
        ck_assert_int_eq(game.last.character, presses[i].character);
    }
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_answer_about_colour_presses_no_key, 0,
                        ARRAY_LENGTH(colour_answers));
    tcase_add_loop_test(tests, decodes_each_spelling_however_it_is_split, 0, 2);
    tcase_add_test(tests, ignores_what_is_not_a_key);
    tcase_add_loop_test(tests, azerty_keeps_the_shape_of_wasd, 0, ARRAY_LENGTH(places));
    tcase_add_test(tests, a_lone_escape_is_the_key);
    tcase_add_test(tests, ctrl_c_quits_in_any_form);
    tcase_add_loop_test(tests, walking_bridges_the_repeat_delay_and_stops_soon, 0, 2);
    tcase_add_test(tests, learns_the_repeat_delay);
    tcase_add_test(tests, a_tap_turns_a_little_and_each_tap_counts);
    tcase_add_test(tests, a_held_walk_goes_on_through_a_turn_but_a_tapped_one_does_not);
    tcase_add_test(tests, the_opposite_key_stops_a_walk);
    tcase_add_test(tests, reported_releases_replace_guesses);
    tcase_add_test(tests, every_press_gets_one_release_whatever_comes);
    tcase_add_test(tests, a_press_says_what_it_types);
}
