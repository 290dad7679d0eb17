/* What the console tells the poll loop. */
#pragma once

#include "base/input.h"
#include "platform/input/pad/event.h"

enum console_event_kind {
    CONSOLE_INPUT,
    CONSOLE_PAD,
    CONSOLE_QUIT,      /* Ctrl+C or SIGINT: the player is there, and can be asked something */
    CONSOLE_TERMINATE, /* SIGTERM, SIGHUP or a terminal that has gone: nobody can */
    CONSOLE_AWAY,      /* another VT or a stop signal took the console: pause, be silent, sleep */
    CONSOLE_BACK,      /* it is ours again */
    CONSOLE_REDRAW,    /* the display changed size or lost its picture */
    CONSOLE_FAILED,    /* see console_failure(); close and report it */
};

struct console_event {
    enum console_event_kind kind;
    struct user_input input;
    struct pad_event pad;
};
