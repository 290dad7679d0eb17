/* Which kind of display to try, given where the game was started. Pure: it opens nothing. */
#pragma once

#include "platform/display/lifecycle.h"

enum origin {
    ORIGIN_VT,
    ORIGIN_NO_TERMINAL, /* a service */
    ORIGIN_DESKTOP,     /* a pty, with DISPLAY or WAYLAND_DISPLAY set */
    ORIGIN_PTY,         /* SSH, tmux, sudo or a serial line */
};

struct output_choice {
    enum display_kind kind; /* DISPLAY_AUTO when nothing is left to try */
    const char *reason;     /* why the terminal was picked; NULL when it was asked for */
};

struct output_choice output_choose_first(enum origin origin, const struct display_options *options);

/* `obstacle` is the gravest one met so far. */
struct output_choice output_choose_next(enum origin origin, const struct display_options *options,
                                        enum display_kind failed, enum display_obstacle obstacle);
