/* The terminal display, on a pty whose other end is a model of a screen. */
#include "rig.h"
#include "screen_model.h"

#include "base/array.h"
#include "base/random.h"

#include <fcntl.h>
#include <pty.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct screen_model screen;
static int master_fd;

static void resize(int columns, int rows) {
    screen.columns = columns != 0 ? columns : 80;
    screen.rows = rows != 0 ? rows : 24;
    struct winsize size = {.ws_row = rows, .ws_col = columns};
    ck_assert_int_eq(ioctl(master_fd, TIOCSWINSZ, &size), 0);
}

static void open_with_colours(int columns, int rows, enum display_colours colours) {
    rig.options.colours = colours;
    memset(&screen, 0, sizeof screen);
    ck_assert_int_eq(openpty(&master_fd, &rig.terminal_fd, NULL, NULL, NULL), 0);
    fcntl(master_fd, F_SETFL, O_NONBLOCK);
    resize(columns, rows);
    rig_open(DISPLAY_TERMINAL);
}

static void open_terminal(int columns, int rows) {
    open_with_colours(columns, rows, COLOURS_24_BIT);
}

/* A read that would block first waits for what the pty is still passing across. */
static int read_screen(void) {
    char bytes[4096];
    int total = 0;
    for (int count; (count = read(master_fd, bytes, sizeof bytes)) > 0; total += count) {
        screen_model_feed(&screen, bytes, count);
    }
    return total;
}

static int drain(void) {
    int total = 0;
    do {
        ck_assert_int_ne(rig_turn(34), DISPLAY_LOST);
        total += read_screen();
    } while (!display_is_ready(rig.display));
    return total;
}

/* Paints about one pixel in `rarity` with one of `colours` colours, and leaves the rest alone. */
static struct surface scribble(struct random *random, int rarity, int colours,
                               const struct labels *labels) {
    struct surface frame;
    ck_assert(display_begin_frame(rig.display, 4, &frame, &rig.failure.error));
    for (int y = 0; y < frame.height; y++) {
        for (int x = 0; x < frame.width; x++) {
            if (random_between(random, 1, rarity) == 1) {
                surface_row(&frame, y)[x] = 0x1000000 - random_between(random, 1, colours);
            }
        }
    }
    ck_assert(display_end_frame(rig.display, labels, &rig.failure.error));
    return frame;
}

static void assert_screen_shows(const struct surface *frame) {
    ck_assert(frame->width == screen.columns && frame->height == 2 * screen.rows);
    int wrong = 0;
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++) {
            struct model_cell cell = screen.cells[y / 2][x];
            wrong += cell.letter || surface_row(frame, y)[x] != (y % 2 ? cell.lower : cell.upper);
        }
    }
    ck_assert_int_eq(wrong, 0);
}

static void assert_restored(void) {
    read_screen();
    ck_assert(!screen.is_alternate && !screen.hides_cursor && !screen.never_wraps);
    ck_assert(!screen.reports_focus && !screen.is_updating && screen.key_modes_pushed == 0);
    ck_assert(screen.paper == 0 && screen.unfinished_length == 0);
}

START_TEST(shows_every_frame_exactly) {
    open_terminal(0, 0);
    struct random random = {7};
    for (int i = 0; i < 24; i++) {
        struct surface frame = scribble(&random, 1 + i % 4 * 9, i % 3 ? 3 : 0x1000000, NULL);
        drain();
        assert_screen_shows(&frame);
    }
    ck_assert(screen.hides_cursor && screen.key_modes_pushed == 1);
    rig_close();
    assert_restored();
}

START_TEST(sends_only_what_changed) {
    open_terminal(80, 24);
    drain();
    struct random random = {1};
    struct surface frame = scribble(&random, 1, 1, NULL);
    ck_assert_int_lt(drain(), 80 * 24 + 256);
    scribble(&random, 1, 1, NULL);
    ck_assert_int_eq(drain(), 0);
    screen.cells_written = 0;
    surface_row(&frame, 47)[79] = 0x102030;
    scribble(&random, 1 << 30, 1, NULL);
    drain();
    ck_assert_int_eq(screen.cells_written, 1);
    assert_screen_shows(&frame);
}

START_TEST(labels_are_legible_clipped_and_only_text) {
    static const struct labels labels = {{{-1, 0, 0xffffff, "xA\033[2J"},
                                          {18, 4, 0x000080, "BCDE"},
                                          {0, 5, 0, "F"},
                                          {0, -1, 0, "G"}},
                                         4};
    open_terminal(20, 5);
    struct random random = {1};
    scribble(&random, 1, 1, &labels);
    drain();
    struct model_cell light = screen.cells[0][0];
    struct model_cell dark = screen.cells[4][19];
    ck_assert(light.letter == 'A' && light.upper == 0xffffff && light.lower == 0x3e3e3e);
    ck_assert(dark.letter == 'C' && dark.upper == 0x000080 && dark.lower == 0xfefefe);
    ck_assert_int_eq(screen.cells[0][1].letter, '?');
    struct surface frame = scribble(&random, 1, 1, NULL);
    drain();
    assert_screen_shows(&frame);
}

START_TEST(a_label_keeps_the_letters_that_fill_one_cell) {
    static const struct labels labels = {{{0, 0, 0xffffff, "éЖ\xc2\x9b\xcc\x81z\xc3"}}, 1};
    static const int expected[] = {0xe9, 0x416, '?', '?', '?', '?', 'z', '?', 0};
    open_terminal(20, 5);
    scribble(&(struct random){1}, 1, 1, &labels);
    drain();
    for (int i = 0; i < ARRAY_LENGTH(expected); i++) {
        ck_assert_int_eq(screen.cells[0][i].letter, expected[i]);
    }
}

START_TEST(follows_a_resize_and_redraws_everything) {
    open_terminal(30, 10);
    rig_draw(1);
    drain();
    resize(41, 7);
    memset(screen.cells, 0, sizeof screen.cells);
    display_notice_resize(rig.display);
    ck_assert_int_eq(rig_turn(0), DISPLAY_NEEDS_REDRAW);
    ck_assert_int_eq(display_info(rig.display)->height, 14);
    struct surface frame = rig_draw(1);
    drain();
    assert_screen_shows(&frame);
}

START_TEST(a_slow_link_holds_frames_back_without_blocking) {
    open_terminal(MODEL_MAX_COLUMNS, MODEL_MAX_ROWS);
    struct random random = {3};
    struct surface frame = scribble(&random, 1, 0x1000000, NULL);
    rig_turn(1000);
    ck_assert(!display_is_ready(rig.display));
    ck_assert(!(fcntl(rig.terminal_fd, F_GETFL) & O_NONBLOCK));
    drain();
    assert_screen_shows(&frame);
}

START_TEST(suspending_in_mid_frame_tears_nothing) {
    open_terminal(MODEL_MAX_COLUMNS, MODEL_MAX_ROWS);
    struct random random = {_i + 1};
    scribble(&random, 1, 0x1000000, NULL);
    read_screen();
    display_suspend(rig.display);
    assert_restored();
    ck_assert_int_lt(screen.cells_written, MODEL_MAX_COLUMNS * MODEL_MAX_ROWS);

    memset(screen.cells, 0, sizeof screen.cells);
    ck_assert(display_resume(rig.display, &rig.failure.error));
    struct surface frame = rig_draw(1);
    drain();
    assert_screen_shows(&frame);
}

START_TEST(the_bytes_for_a_signal_handler_restore_it) {
    open_terminal(20, 5);
    rig_draw(1);
    drain();
    const char *bytes = display_restore_bytes(DISPLAY_TERMINAL);
    screen_model_feed(&screen, bytes, strlen(bytes));
    assert_restored();
}

START_TEST(needs_a_terminal_and_notices_losing_it) {
    ck_assert(!rig_try_open(DISPLAY_TERMINAL) && rig.failure.obstacle == DISPLAY_ABSENT);
    open_terminal(20, 5);
    close(master_fd);
    rig_draw(1);
    ck_assert_int_eq(rig_turn(0), DISPLAY_LOST);
}

static const struct {
    const char *type, *variable, *value;
    enum display_colours option;
    bool asks, is_24_bit, is_24_bit_once_told;
} terminals[] = {
    {"xterm-256color", "SSH_TTY", "/dev/pts/9", COLOURS_AUTO, true, false, true},
    {"xterm-256color", "COLORTERM", "rxvt", COLOURS_AUTO, true, false, true},
    {"xterm-256color", "COLORTERM", "truecolor", COLOURS_AUTO, false, true, true},
    {"screen.xterm-256color", "COLORTERM", "truecolor", COLOURS_AUTO, false, false, false},
    {"tmux-256color", "COLORTERM", "24bit", COLOURS_AUTO, false, false, false},
    {"xterm-256color", "STY", "1.pts-0", COLOURS_AUTO, false, false, false},
    {"xterm-256color", "COLORTERM", "truecolor", COLOURS_256, false, false, false},
    {"screen", "STY", "1.pts-0", COLOURS_24_BIT, false, true, true},
};

static bool next_frame_is_24_bit(struct random *random) {
    screen.full_colours = screen.palette_colours = 0;
    scribble(random, 1, 0x1000000, NULL);
    drain();
    ck_assert((screen.full_colours > 0) != (screen.palette_colours > 0));
    return screen.full_colours > 0;
}

START_TEST(uses_24_bit_colour_only_when_sure) {
    unsetenv("COLORTERM"), unsetenv("STY"), unsetenv("TMUX");
    setenv("TERM", terminals[_i].type, true);
    setenv(terminals[_i].variable, terminals[_i].value, true);
    open_with_colours(20, 5, terminals[_i].option);
    drain();
    ck_assert_int_eq(screen.colour_questions, terminals[_i].asks);
    struct random random = {3};
    ck_assert(next_frame_is_24_bit(&random) == terminals[_i].is_24_bit);
    display_notice_24_bit_colour(rig.display);
    ck_assert_int_eq(rig_turn(0), DISPLAY_NEEDS_REDRAW);
    ck_assert(next_frame_is_24_bit(&random) == terminals[_i].is_24_bit_once_told);
}

static int channel_error(uint32_t wanted, int shift) {
    int sum = 0;
    for (int i = 0; i < 8; i++) {
        struct model_cell cell = screen.cells[i / 4][i % 4];
        sum += (cell.upper >> shift & 0xff) + (cell.lower >> shift & 0xff);
    }
    return abs(sum / 16 - (int)(wanted >> shift & 0xff));
}

/* The nearest entry alone is out by more than 10 on average. */
START_TEST(a_dithered_patch_has_about_its_colour_on_average) {
    enum {
        PATCHES = 300
    };
    open_with_colours(4, 2, COLOURS_256);
    struct random random = {5};
    int total = 0;
    for (int i = 0; i < PATCHES; i++) {
        uint32_t rgb = i == 0 ? 0 : random_between(&random, 0, 0xffffff);
        struct surface frame;
        ck_assert(display_begin_frame(rig.display, 1, &frame, &rig.failure.error));
        for (int pixel = 0; pixel < 16; pixel++) {
            surface_row(&frame, pixel / 4)[pixel % 4] = rgb;
        }
        ck_assert(display_end_frame(rig.display, NULL, &rig.failure.error));
        drain();
        total += channel_error(rgb, 16) + channel_error(rgb, 8) + channel_error(rgb, 0);
        ck_assert(i > 0 || total == 0);
    }
    ck_assert_int_lt(total, PATCHES * 3 * 6);
}

START_TEST(in_256_colours_text_is_plain_and_a_still_picture_is_sent_once) {
    static const struct labels labels = {{{0, 0, 0xffffff, "A A"}}, 1};
    open_with_colours(20, 5, COLOURS_256);
    struct random random = {1};
    scribble(&random, 1, 0x1000000, NULL);
    drain();
    scribble(&random, 1 << 30, 1, NULL);
    ck_assert_int_eq(drain(), 0);
    scribble(&random, 1, 1, &labels);
    drain();
    ck_assert(screen.cells[0][0].letter == 'A' && screen.cells[0][0].upper == 0xffffff);
    ck_assert_uint_eq(screen.cells[0][0].lower, screen.cells[0][2].lower);
    ck_assert_uint_lt(screen.cells[0][1].upper, 0x505050);
}

void add_terminal_tests(TCase *tests) {
    tcase_add_loop_test(tests, uses_24_bit_colour_only_when_sure, 0, ARRAY_LENGTH(terminals));
    tcase_add_test(tests, a_dithered_patch_has_about_its_colour_on_average);
    tcase_add_test(tests, in_256_colours_text_is_plain_and_a_still_picture_is_sent_once);
    tcase_add_test(tests, shows_every_frame_exactly);
    tcase_add_test(tests, sends_only_what_changed);
    tcase_add_test(tests, labels_are_legible_clipped_and_only_text);
    tcase_add_test(tests, a_label_keeps_the_letters_that_fill_one_cell);
    tcase_add_test(tests, follows_a_resize_and_redraws_everything);
    tcase_add_test(tests, a_slow_link_holds_frames_back_without_blocking);
    tcase_add_loop_test(tests, suspending_in_mid_frame_tears_nothing, 0, 4);
    tcase_add_test(tests, the_bytes_for_a_signal_handler_restore_it);
    tcase_add_test(tests, needs_a_terminal_and_notices_losing_it);
}
