/* The real program, played on a pty. */
#include "driver.h"

#include "platform/display/screen_model.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

static struct screen_model screen;
static struct termios modes_before;
static int terminal;
static pid_t child;

static void start(char *level) {
    screen = (struct screen_model){.columns = 100, .rows = 40};
    int slave = -1;
    ck_assert_int_eq(
        openpty(&terminal, &slave, NULL, NULL, &(struct winsize){.ws_row = 40, .ws_col = 100}), 0);
    tcgetattr(terminal, &modes_before);
    child = fork();
    if (child == 0) {
        close(terminal);
        login_tty(slave);
        signal(SIGHUP, SIG_DFL); /* If the tests run under nohup, the game would ignore it. */
        dup2(creat("errors", 0600), STDERR_FILENO);
        execv(RAYBREACH, (char *[]){"raybreach", "--output=terminal", "--mute", level, NULL});
        _exit(127);
    }
    close(slave);
}

/* False once the program has gone. */
static bool read_screen(void) {
    char bytes[4096];
    ck_assert_msg(poll(&(struct pollfd){terminal, POLLIN, 0}, 1, 60000) == 1,
                  "the picture is still");
    ssize_t count = read(terminal, bytes, sizeof bytes);
    screen_model_feed(&screen, bytes, count > 0 ? (int)count : 0);
    return count > 0;
}

static bool shows(const char *text) {
    for (int row = 0; row < screen.rows; row++) {
        char line[MODEL_MAX_COLUMNS + 1] = "";
        for (int column = 0; column < screen.columns; column++) {
            int letter = screen.cells[row][column].letter;
            line[column] = (char)(letter != '\0' ? letter : ' ');
        }
        if (strcasestr(line, text) != NULL) {
            return true;
        }
    }
    return false;
}

static void await(const char *text) {
    while (!shows(text)) {
        ck_assert_msg(read_screen(), "the program ended without showing '%s'", text);
    }
}

static void type(const char *keys) {
    ck_assert_int_eq(write(terminal, keys, strlen(keys)), strlen(keys));
}

static void await_exit(int expected_status) {
    while (read_screen()) {
    }
    int status = -1;
    struct termios modes;
    waitpid(child, &status, 0);
    tcgetattr(terminal, &modes);
    close(terminal);
    ck_assert(WIFEXITED(status));
    ck_assert_int_eq(WEXITSTATUS(status), expected_status);
    ck_assert(!screen.is_alternate && !screen.hides_cursor);
    ck_assert_uint_eq(modes.c_lflag, modes_before.c_lflag);
}

START_TEST(from_the_title_to_play_to_pause_to_quit) {
    start(NULL);
    await("New game");
    type("\r");
    await("Normal");
    type(" \033OQ"); /* F2 */
    await("Fixed-point caster");
    type("\033");
    await("Resume");
    type("\033[A\r");
    await_exit(0);
    ck_assert_int_gt(count_files(DATA_FOLDER "auto-*.save"), 0);
}

START_TEST(a_terminal_that_says_so_gets_24_bit_colour) {
    unsetenv("COLORTERM"), unsetenv("STY"), unsetenv("TMUX");
    setenv("TERM", "xterm-256color", true);
    start("--level=1");
    await("Health");
    type("\033");
    await("Resume");
    ck_assert(screen.colour_questions == 1 && screen.full_colours == 1);
    type("\033P1$r0;48:2::1:2:3m\033\\");
    while (screen.full_colours < 100) {
        ck_assert(read_screen());
    }
    await("Resume");
    type("\003");
    await_exit(0);
}

/* 0 is a typed Ctrl+C. */
static const int quit_signals[] = {0, SIGINT, SIGTERM, SIGHUP};

static void send_quit(int signal_number) {
    if (signal_number != 0) {
        kill(child, signal_number);
    } else {
        type("\003");
    }
}

START_TEST(every_way_of_quitting_saves) {
    start("--level=1");
    await("100");
    send_quit(quit_signals[_i]);
    await_exit(0);
    ck_assert_int_eq(count_files(DATA_FOLDER "auto-*.save"), 1);
}

START_TEST(every_way_of_quitting_fails_if_the_save_does) {
    int signal_number = quit_signals[_i];
    write_text("home/.local", "a file in the folder's place");
    start("--level=1");
    await("100");
    send_quit(signal_number);
    if (signal_number == 0 || signal_number == SIGINT) {
        await("Quit without saving");
        send_quit(signal_number);
    }
    await_exit(1);
    char *errors = read_text("errors");
    assert_contains(errors, "could not save the game");
    assert_contains(errors, "raybreach: quit without saving the game");
    free(errors);
}

START_TEST(a_paused_game_wakes_for_an_edit) {
    write_text("a.level", CORRIDOR);
    start("a.level");
    await("100");
    type("\033");
    await("Resume");
    write_text("a.level", CORRIDOR_HEAD "# wall=brick\n[map]\n#####\n#@?E#\n#####\n");
    await("a.level:10:3");
    write_text("a.level", CORRIDOR);
    await("Level reloaded");
    type("\r");
    while (!shows("Play it again")) {
        type("w"); /* as a held key repeats */
        ck_assert(read_screen());
    }
    type("\003");
    await_exit(0);
}

void add_tests(TCase *tests) {
    driver_use(tests);
    tcase_add_test(tests, a_terminal_that_says_so_gets_24_bit_colour);
    tcase_add_test(tests, from_the_title_to_play_to_pause_to_quit);
    tcase_add_loop_test(tests, every_way_of_quitting_saves, 0, 4);
    tcase_add_loop_test(tests, every_way_of_quitting_fails_if_the_save_does, 0, 4);
    tcase_add_test(tests, a_paused_game_wakes_for_an_edit);
}
