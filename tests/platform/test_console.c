/* The console with terminal output, in a child process on a pty of its own. */
#include "base/array.h"
#include "platform/console.h"
#include "platform/display/lifecycle.h"
#include "support/suite.h"

#include <linux/input-event-codes.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

struct child {
    pid_t pid;
    int master, slave; /* we keep the slave open, as a shell would */
    struct termios modes;
};

/* Prints what it gets. The timeout stands in for the deadlines. */
static int run_console(void) {
    struct error error;
    struct console *console =
        console_open(&(struct console_options){.display.kind = DISPLAY_TERMINAL}, &error);
    dprintf(STDOUT_FILENO, "<open>");
    for (bool is_done = !console; !is_done;) {
        struct pollfd fds[CONSOLE_MAX_POLL_FDS];
        int count = console_prepare_poll(console, fds, &(int64_t){INT64_MAX});
        poll(fds, count, 10);
        console_dispatch(console, fds, count);
        for (struct console_event event; console_next_event(console, &event);) {
            is_done |= event.kind == CONSOLE_QUIT || event.kind == CONSOLE_TERMINATE;
            if (event.kind == CONSOLE_INPUT && event.input.code == KEY_W) {
                dprintf(STDOUT_FILENO, "<w%d>", event.input.value);
            } else if (event.kind == CONSOLE_BACK) {
                dprintf(STDOUT_FILENO, "<back>");
            }
        }
    }
    if (console) {
        console_close(console);
    }
    return !console;
}

static void expect_output(const struct child *child, const char *text) {
    char seen[4096] = "";
    for (size_t length = 0; !strstr(seen, text); length++) {
        ck_assert_uint_lt(length, sizeof seen - 1);
        ck_assert_int_eq(read(child->master, seen + length, 1), 1);
    }
}

static void type(const struct child *child, const char *text) {
    ck_assert_int_eq(write(child->master, text, strlen(text)), strlen(text));
}

static struct child start(void) {
    struct child child = {0};
    struct winsize size = {.ws_row = 24, .ws_col = 80};
    ck_assert_int_eq(openpty(&child.master, &child.slave, NULL, NULL, &size), 0);
    tcgetattr(child.slave, &child.modes);
    child.pid = fork();
    if (child.pid == 0) {
        setsid();                         /* an orphan, so SIGTSTP will not really stop it */
        ioctl(child.slave, TIOCSCTTY, 0); /* so that keys can raise signals */
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        for (int number = 1; number <= SIGSYS; number++) {
            signal(number, SIG_DFL);
        }
        for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
            dup2(child.slave, fd);
        }
        close(child.master);
        _exit(run_console());
    }
    expect_output(&child, "<open>");
    return child;
}

/* As a shell reports it. */
static int wait_for_status(const struct child *child) {
    int status;
    ck_assert_int_eq(waitpid(child->pid, &status, 0), child->pid);
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

static void expect_restored(const struct child *child) {
    expect_output(child, display_restore_bytes(DISPLAY_TERMINAL));
    struct termios modes = {0};
    tcgetattr(child->slave, &modes);
    ck_assert_mem_eq(&modes, &child->modes, sizeof modes);
}

static const struct {
    int signal_number, status;
} endings[] = {
    {SIGINT, 0},
    {SIGTERM, 0},
    {SIGHUP, 0},
    {SIGQUIT, 128 + SIGQUIT},
    {SIGABRT, 128 + SIGABRT},
    {SIGPIPE, 128 + SIGPIPE},
    {SIGALRM, 1},
};

START_TEST(any_signal_leaves_the_terminal_as_it_was) {
    struct child child = start();
    kill(child.pid, endings[_i].signal_number);
    ck_assert_int_eq(wait_for_status(&child), endings[_i].status);
    expect_restored(&child);
}

static void stop(const struct child *child) {
    kill(child->pid, SIGSTOP);
    ck_assert_int_eq(waitpid(child->pid, NULL, WUNTRACED), child->pid);
}

/* Waits until they can be read, so the terminal must be in key-by-key mode. */
static void type_ahead(const struct child *child, const char *text) {
    type(child, text);
    ck_assert_int_eq(poll(&(struct pollfd){.fd = child->slave, .events = POLLIN}, 1, -1), 1);
}

START_TEST(even_sigkill_of_the_whole_job_leaves_the_terminal_as_it_was) {
    struct child child = start();
    stop(&child);
    type_ahead(&child, "w");
    kill(-child.pid, SIGKILL);
    expect_restored(&child);
    ck_assert_int_eq(wait_for_status(&child), 128 + SIGKILL);
    type(&child, "\n");
    char line[32];
    ck_assert_int_eq(read(child.slave, line, sizeof line), 1);
    ck_assert_int_eq(line[0], '\n');
}

START_TEST(after_sigkill_a_line_editor_keeps_its_modes_and_its_keys) {
    struct child child = start();
    stop(&child);
    tcgetattr(child.slave, &child.modes);
    child.modes.c_lflag &= ~(tcflag_t)ISIG;
    tcsetattr(child.slave, TCSANOW, &child.modes);
    type_ahead(&child, "l");
    kill(child.pid, SIGKILL);
    expect_restored(&child);
    ck_assert_int_eq(poll(&(struct pollfd){.fd = child.slave, .events = POLLIN}, 1, 0), 1);
}

START_TEST(keys_arrive_despite_ctrl_s_and_after_a_stop) {
    struct child child = start();
    type(&child, "\023w");
    expect_output(&child, "<w1>");
    expect_output(&child, "<w0>");
    kill(child.pid, SIGTSTP);
    expect_output(&child, display_restore_bytes(DISPLAY_TERMINAL));
    expect_output(&child, "<back>");
    type(&child, "w");
    expect_output(&child, "<w1>");
    kill(child.pid, SIGTERM);
    ck_assert_int_eq(wait_for_status(&child), 0);
    expect_restored(&child);
}

START_TEST(of_the_control_keys_only_ctrl_c_ends_the_game) {
    struct child child = start();
    for (int byte = 1; byte < ' '; byte++) {
        if (byte != CTRL('c') && byte != CTRL('w') && byte != CTRL('[')) {
            type(&child, (char[]){(char)byte, '\0'});
        }
    }
    type(&child, "w");
    expect_output(&child, "<w1>");
    type(&child, "\003");
    ck_assert_int_eq(wait_for_status(&child), 0);
}

START_TEST(a_late_key_report_does_not_reach_the_shell) {
    struct child child = start();
    type(&child, "\033[?15u\033[99;5u"); /* "I report releases", then Ctrl+C */
    expect_output(&child, display_restore_bytes(DISPLAY_TERMINAL));
    expect_output(&child, "\033[c");
    type(&child, "\033[99;5:3u\033[?62c");
    ck_assert_int_eq(wait_for_status(&child), 0);
    type(&child, "\n");
    char line[32];
    ck_assert_int_eq(read(child.slave, line, sizeof line), 1);
}

START_TEST(a_terminal_that_goes_away_ends_the_game) {
    struct child child = start();
    close(child.master);
    ck_assert_int_eq(wait_for_status(&child), 0);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, any_signal_leaves_the_terminal_as_it_was, 0, ARRAY_LENGTH(endings));
    if (CAN_RUN_GUARDIAN) {
        tcase_add_test(tests, even_sigkill_of_the_whole_job_leaves_the_terminal_as_it_was);
        tcase_add_test(tests, after_sigkill_a_line_editor_keeps_its_modes_and_its_keys);
    }
    tcase_add_test(tests, keys_arrive_despite_ctrl_s_and_after_a_stop);
    tcase_add_test(tests, of_the_control_keys_only_ctrl_c_ends_the_game);
    tcase_add_test(tests, a_late_key_report_does_not_reach_the_shell);
    tcase_add_test(tests, a_terminal_that_goes_away_ends_the_game);
}
