/* The real program, played on a pty. */
#include "driver.h"

#include "platform/display/screen_model.h"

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

static void await_clean_exit(void) {
    while (read_screen()) {
    }
    int status = -1;
    struct termios modes;
    waitpid(child, &status, 0);
    tcgetattr(terminal, &modes);
    close(terminal);
    ck_assert_int_eq(status, 0);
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
    await_clean_exit();
    ck_assert(exists(DATA_FOLDER "campaign-auto.save"));
}

START_TEST(every_way_of_quitting_saves) {
    const int signals[] = {0, SIGINT, SIGTERM, SIGHUP};
    start("--level=1");
    await("100");
    if (signals[_i] != 0) {
        kill(child, signals[_i]);
    } else {
        type("\003");
    }
    await_clean_exit();
    ck_assert(exists(DATA_FOLDER "practice-auto.save"));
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
    await_clean_exit();
}

void add_tests(TCase *tests) {
    driver_use(tests);
    tcase_add_test(tests, from_the_title_to_play_to_pause_to_quit);
    tcase_add_loop_test(tests, every_way_of_quitting_saves, 0, 4);
    tcase_add_test(tests, a_paused_game_wakes_for_an_edit);
}
