#include "platform/terminal.h"

#include "base/array.h"

#include <fcntl.h>
#include <linux/major.h>
#include <linux/vt.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/sysmacros.h>
#include <termios.h>
#include <unistd.h>

static int find_descriptor(int usual_fd, int useless_access) {
    const int candidates[] = {usual_fd, STDOUT_FILENO, STDERR_FILENO, STDIN_FILENO};
    for (int i = 0; i < ARRAY_LENGTH(candidates); i++) {
        int fd = candidates[i];
        if (isatty(fd) && (fcntl(fd, F_GETFL) & O_ACCMODE) != useless_access) {
            return fd;
        }
    }
    return -1;
}

/* TIOCGDEV sees through the aliases /dev/tty, /dev/tty0 and /dev/console. */
static int find_vt_number(int fd) {
    unsigned device = 0;
    bool is_vt = ioctl(fd, TIOCGDEV, &device) == 0 && major(device) == TTY_MAJOR &&
                 minor(device) <= MAX_NR_CONSOLES;
    return is_vt ? (int)minor(device) : 0;
}

struct terminal terminal_find(void) {
    struct terminal terminal = {
        .input_fd = find_descriptor(STDIN_FILENO, O_WRONLY),
        .output_fd = find_descriptor(STDOUT_FILENO, O_RDONLY),
    };
    terminal.vt_number = find_vt_number(terminal_control_fd(&terminal));
    return terminal;
}

bool terminal_is_ours(const struct terminal *terminal) {
    pid_t foreground = tcgetpgrp(terminal_control_fd(terminal));
    return foreground <= 0 || foreground == getpgrp();
}

bool terminal_wait_until_ours(const struct terminal *terminal, struct error *error) {
    if (!terminal_is_ours(terminal)) {
        fputs("raybreach: waiting in the background; type fg to play\n", stderr);
        tcdrain(terminal_control_fd(terminal)); /* the kernel answers with SIGTTOU */
    }
    return terminal_is_ours(terminal) ||
           error_set(error, "another job has the terminal; start the game in the foreground");
}

void terminal_discard_input(const struct terminal *terminal) {
    if (terminal_is_ours(terminal)) {
        tcflush(terminal_control_fd(terminal), TCIFLUSH);
    }
}
