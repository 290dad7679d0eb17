/* A sleeping child that writes to the terminal if this process dies without dismissing it.
 *
 * No handler runs on SIGKILL, and a terminal left sending key reports cannot even type `reset`. */
#pragma once

#include <sys/types.h>

struct guardian {
    pid_t pid;    /* 0 if it could not be started */
    int lifeline; /* a pipe to it, which the kernel closes when we die */
};

struct guardian guardian_start(int terminal_fd, const char *last_words);

/* Safe in a signal handler. */
void guardian_dismiss(struct guardian *guardian);
