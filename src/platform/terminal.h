/* The terminal that the program was started from, found among the standard descriptors. */
#pragma once

#include "base/error.h"

struct terminal {
    int input_fd, output_fd; /* -1 when no standard descriptor can do that job */
    int vt_number;           /* 1 for tty1; 0 for a pty, a serial line or no terminal */
};

struct terminal terminal_find(void);

/* For ioctls, which work in either direction. -1 when there is no terminal. */
static inline int terminal_control_fd(const struct terminal *terminal) {
    return terminal->input_fd >= 0 ? terminal->input_fd : terminal->output_fd;
}

/* False only while the shell has given the terminal to another job. Safe in a signal handler. */
bool terminal_is_ours(const struct terminal *terminal);

/* Stops the process, as the shell expects of a background job, until `fg`. */
bool terminal_wait_until_ours(const struct terminal *terminal, struct error *error);

/* Throws away typed keys that nobody has read, unless they are another job's. Safe in a signal
 * handler. */
void terminal_discard_input(const struct terminal *terminal);
