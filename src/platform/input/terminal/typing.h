/* What is typed at the terminal: either read as keys, or thrown away before the shell gets it. */
#pragma once

#include "platform/event_queue.h"
#include "platform/input/terminal/terminal_keys.h"
#include "platform/terminal.h"

#include <poll.h>

enum typing_mode {
    TYPING_IGNORED,   /* the terminal is another job's */
    TYPING_DISCARDED, /* leaves the terminal's modes alone, so SIGKILL has nothing to spoil */
    TYPING_READ,
};

struct typing {
    struct terminal terminal;
    enum typing_mode mode;
    struct terminal_keys keys;
    struct event_queue *queue;
};

void typing_init(struct typing *typing, const struct terminal *terminal, struct event_queue *queue);
void typing_set_mode(struct typing *typing, enum typing_mode mode);

struct pollfd typing_prepare_poll(const struct typing *typing, int64_t *deadline_ns);

/* A hang-up becomes CONSOLE_TERMINATE. */
void typing_dispatch(struct typing *typing, struct pollfd polled, int64_t now_ns);
