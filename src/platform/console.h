/* The machine's display and input, taken safely and given back. The caller owns the poll loop. */
#pragma once

#include "platform/console_event.h"
#include "platform/display.h"

#include <poll.h>

enum {
    CONSOLE_MAX_POLL_FDS = 48
};

struct console_options {
    struct display_options display;
    bool terminal_input_only;
};

struct console;
struct pad_database;

/* Picks a display, then opens input. NULL, with the console untouched, when either is unusable.
 * It first waits until ours is the foreground job and, on a VT, until that VT is showing. From then
 * on, even after console_close(), the quit signals stay blocked; other threads must block them too.
 * SIGALRM, SIGUSR1 and SIGUSR2 are the console's. */
struct console *console_open(const struct console_options *options, struct error *error);
void console_close(struct console *console);

struct display *console_display(struct console *console);

/* Pads take their layouts from it, and follow its changes. It must outlive the console. */
void console_use_pad_database(struct console *console, const struct pad_database *database);

/* One line that the player should see, such as how to get full control, or NULL. */
const char *console_advice(const struct console *console);
const struct error *console_failure(const struct console *console);

/* Fills `fds`, returns how many, and lowers `*deadline_ns` (on the clock of base/clock.h; INT64_MAX
 * for none) to when console_dispatch() must next be called at the latest. */
int console_prepare_poll(struct console *console, struct pollfd *fds, int64_t *deadline_ns);

/* Call after every poll, with the same descriptors. Also feeds the watchdog. */
void console_dispatch(struct console *console, const struct pollfd *fds, int count);

/* False when no event is left. */
bool console_next_event(struct console *console, struct console_event *event);
