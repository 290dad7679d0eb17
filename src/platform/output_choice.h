/* Which kind of display to try, given where the game was started. Pure: it opens nothing. */
#pragma once

#include "platform/display/lifecycle.h"

enum launch {
    LAUNCH_ON_VT,
    LAUNCH_WITHOUT_TERMINAL, /* a service */
    LAUNCH_ON_DESKTOP,       /* a pty, with DISPLAY or WAYLAND_DISPLAY set */
    LAUNCH_ON_PTY,           /* SSH, tmux, sudo or a serial line */
};

struct output_choice {
    enum display_kind kind; /* DISPLAY_AUTO when nothing is left to try */
    const char *reason;     /* why the terminal was picked; NULL when it was asked for */
};

struct output_choice output_choose_first(enum launch launch, const struct display_options *options);

/* `obstacle` is the worst one met so far. */
struct output_choice output_choose_next(enum launch launch, const struct display_options *options,
                                        enum display_kind failed, enum display_obstacle obstacle);
