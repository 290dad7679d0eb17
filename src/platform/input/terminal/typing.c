#include "platform/input/terminal/typing.h"

#include "base/clock.h"
#include "platform/restore/restore.h"

#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define ANSWER_PATIENCE_NS NS_PER_SECOND

static void on_key(void *queue, struct user_input event) {
    event_queue_push_input(queue, event);
}

static void on_quit(void *queue) {
    event_queue_push(queue, CONSOLE_QUIT);
}

void typing_init(struct typing *typing, const struct terminal *terminal,
                 struct event_queue *queue) {
    *typing = (struct typing){.terminal = *terminal, .queue = queue};
    terminal_keys_init(&typing->keys, (struct terminal_key_sink){on_key, on_quit, queue});
    terminal_keys_set_layout(&typing->keys, keyboard_layout_guess());
}

/* As little as will do, so that even a shell which does not reset them after SIGKILL still works.
 * Ctrl is the fire key, so Ctrl+S must not freeze the terminal, nor Ctrl+Z stop the game, nor
 * Ctrl+4, which sends the same byte as Ctrl+\, kill it. */
static void set_key_by_key_modes(int fd) {
    struct termios original;
    if (tcgetattr(fd, &original) != 0) {
        return;
    }
    struct termios changed = original;
    changed.c_iflag &= ~(tcflag_t)IXON;
    changed.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    changed.c_lflag |= NOFLSH; /* Ctrl+C must not drop half of an escape sequence */
    changed.c_cc[VSUSP] = changed.c_cc[VQUIT] = _POSIX_VDISABLE;
    changed.c_cc[VMIN] = 1;
    changed.c_cc[VTIME] = 0;
    restore_change_modes(&original, &changed);
}

/* Key reports have just been turned off, but over SSH the release of Ctrl+C may be on its way, and
 * the shell would print it. So ask the terminal what it is, and read up to the answer's last 'c'.
 */
static void swallow_late_reports(const struct terminal *terminal) {
    struct pollfd output = {.fd = terminal->output_fd, .events = POLLOUT};
    if (poll(&output, 1, 0) <= 0 || dprintf(output.fd, "\033[c") < 0) {
        return;
    }
    int64_t deadline_ns = clock_now_ns() + ANSWER_PATIENCE_NS;
    struct pollfd input = {.fd = terminal->input_fd, .events = POLLIN};
    for (char byte = 0; byte != 'c';) {
        int left_ms = clock_ms_until(deadline_ns);
        if (left_ms <= 0 || poll(&input, 1, left_ms) <= 0 || read(input.fd, &byte, 1) != 1) {
            return;
        }
    }
}

void typing_set_mode(struct typing *typing, enum typing_mode mode) {
    if (mode == typing->mode || typing->terminal.input_fd < 0) {
        return;
    }
    if (typing->mode == TYPING_READ && terminal_keys_are_reported(&typing->keys) &&
        terminal_is_ours(&typing->terminal)) {
        swallow_late_reports(&typing->terminal);
    }
    if (typing->mode != TYPING_IGNORED) {
        terminal_discard_input(&typing->terminal);
    }
    if (typing->mode == TYPING_READ) {
        terminal_keys_release_all(&typing->keys);
        restore_modes();
    }
    if (mode == TYPING_READ) {
        set_key_by_key_modes(typing->terminal.input_fd);
    }
    typing->mode = mode;
}

struct pollfd typing_prepare_poll(const struct typing *typing, int64_t *deadline_ns) {
    deadline_lower(deadline_ns, terminal_keys_deadline(&typing->keys));
    int fd = typing->mode == TYPING_IGNORED ? -1 : typing->terminal.input_fd;
    return (struct pollfd){.fd = fd, .events = POLLIN};
}

/* The descriptor is shared with the shell, so it stays blocking: ask before reading. */
static void read_keys(struct typing *typing, int64_t now_ns) {
    int waiting = 0;
    if (ioctl(typing->terminal.input_fd, FIONREAD, &waiting) != 0 || waiting == 0) {
        return;
    }
    char bytes[1024];
    ssize_t count = read(typing->terminal.input_fd, bytes, sizeof bytes);
    if (count > 0) {
        terminal_keys_feed(&typing->keys, bytes, (size_t)count, now_ns);
    }
}

void typing_dispatch(struct typing *typing, struct pollfd polled, int64_t now_ns) {
    if (polled.revents & (POLLHUP | POLLERR)) {
        event_queue_push(typing->queue, CONSOLE_TERMINATE);
    } else if (typing->mode == TYPING_DISCARDED) {
        /* Every time: poll does not report an unfinished line. */
        terminal_discard_input(&typing->terminal);
    } else if (typing->mode == TYPING_READ && polled.revents) {
        read_keys(typing, now_ns);
    }
    terminal_keys_advance(&typing->keys, now_ns);
}
