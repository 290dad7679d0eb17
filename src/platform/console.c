/* Opens the seat, says what is missing from it, and connects it to signals and the poll loop. */
#include "platform/console.h"

#include "base/clock.h"
#include "platform/input/evdev/forbidden.h"
#include "platform/output.h"
#include "platform/restore/restore.h"
#include "platform/seat.h"
#include "platform/signals.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* The devices' descriptors follow the display's. */
enum poll_slot {
    SLOT_SIGNALS,
    SLOT_VT,
    SLOT_TYPING,
    SLOT_DISPLAY,
};
static_assert(SLOT_DISPLAY + DISPLAY_MAX_POLL_FDS + DEVICES_MAX_POLL_FDS <= CONSOLE_MAX_POLL_FDS,
              "the caller's array must hold every descriptor");

struct console {
    struct seat seat;
    int signal_fd;
    int display_fd_count;
    char advice[ACCESS_CURE_BYTES + 64];
};

static bool check_input(struct console *console, struct error *error) {
    const struct seat *seat = &console->seat;
    if (!seat->is_present || devices_have(&seat->devices, ROLE_KEYBOARD)) {
        return true;
    }
    if (!seat->uses_devices) {
        return seat->terminal.input_fd >= 0 ||
               error_set(error, "there is no terminal to read keys from; leave out --input");
    }
    char cure[ACCESS_CURE_BYTES] = "plug one in, or start the game from a terminal";
    bool is_forbidden = forbidden_input_cure(cure);
    if (seat->terminal.input_fd < 0) {
        return devices_have(&seat->devices, ROLE_KEYS | ROLE_PAD) ||
               error_set(error, "no keyboard or gamepad can be read; %s", cure);
    }
    if (is_forbidden) {
        snprintf(console->advice, sizeof console->advice, "For full keyboard control: %s", cure);
        fprintf(stderr, "raybreach: keys come from the terminal; for full control: %s\n", cure);
    }
    return true;
}

static bool take(struct console *console, const struct console_options *options,
                 struct error *error) {
    console->signal_fd = signals_open(error);
    if (console->signal_fd < 0) {
        return false;
    }
    const struct terminal *terminal = &console->seat.terminal;
    struct error problem;
    if (!restore_install(terminal, &problem)) {
        fprintf(stderr, "raybreach: %s; keys come from the terminal, and avoid kill -9\n",
                problem.text);
    }
    const char *reason;
    struct display *display = output_open(&options->display, terminal, &reason, error);
    if (!display) {
        return false;
    }
    if (reason) {
        snprintf(console->advice, sizeof console->advice, "In the terminal, because %s", reason);
    }
    seat_take(&console->seat, display, !options->terminal_input_only);
    return check_input(console, error);
}

struct console *console_open(const struct console_options *options, struct error *error) {
    struct terminal terminal = terminal_find();
    if (!terminal_wait_until_ours(&terminal, error)) {
        return NULL;
    }
    if (options->display.kind != DISPLAY_TERMINAL) {
        vt_wait_until_showing(&terminal);
    }
    struct console *console = calloc(1, sizeof *console);
    if (!console) {
        error_set(error, "out of memory");
        return NULL;
    }
    seat_init(&console->seat, &terminal);
    if (!take(console, options, error)) {
        console_close(console);
        return NULL;
    }
    return console;
}

void console_close(struct console *console) {
    seat_destroy(&console->seat);
    restore_finish();
    if (console->signal_fd >= 0) {
        close(console->signal_fd);
    }
    free(console);
}

struct display *console_display(struct console *console) {
    return console->seat.display;
}

void console_use_pad_database(struct console *console, const struct pad_database *database) {
    console->seat.devices.database = database;
}

const char *console_advice(const struct console *console) {
    return *console->advice ? console->advice : NULL;
}

const struct error *console_failure(const struct console *console) {
    return &console->seat.failure;
}

int console_prepare_poll(struct console *console, struct pollfd *fds, int64_t *deadline_ns) {
    const struct seat *seat = &console->seat;
    deadline_lower(deadline_ns, event_queue_is_empty(&seat->queue) ? seat->settle_ns : 0);
    deadline_lower(deadline_ns, seat->watchdog.next_feed_ns);
    fds[SLOT_SIGNALS] = (struct pollfd){.fd = console->signal_fd, .events = POLLIN};
    fds[SLOT_VT] = (struct pollfd){.fd = seat->vt.active_fd, .events = POLLPRI};
    fds[SLOT_TYPING] = typing_prepare_poll(&seat->typing, deadline_ns);
    console->display_fd_count =
        display_prepare_poll(seat->display, fds + SLOT_DISPLAY, deadline_ns);
    int count = SLOT_DISPLAY + console->display_fd_count;
    return count + devices_prepare_poll(&seat->devices, fds + count);
}

/* These only give things back; seat_settle() then takes again whatever it should. */
static void handle_signal(struct seat *seat, int signal_number) {
    switch (signal_number) {
    case SIGINT:
        event_queue_push(&seat->queue, CONSOLE_QUIT);
        break;
    case SIGTERM:
    case SIGHUP:
        event_queue_push(&seat->queue, CONSOLE_TERMINATE);
        break;
    case SIGWINCH:
        display_notice_resize(seat->display);
        break;
    case VT_RELEASE_SIGNAL:
        seat_leave(seat);
        vt_allow_switch(&seat->vt);
        break;
    case SIGTSTP:
        seat_detach(seat);
        signals_stop_process();
        break;
    case SIGCONT: /* after SIGSTOP, the shell has had the terminal and changed its modes */
        seat_detach(seat);
        break;
    default:
        break;
    }
}

/* Whatever may close a descriptor comes after all that use the results of the poll. */
void console_dispatch(struct console *console, const struct pollfd *fds, int count) {
    struct seat *seat = &console->seat;
    int64_t now_ns = clock_now_ns();
    enum display_news news = display_dispatch(seat->display, fds + SLOT_DISPLAY,
                                              console->display_fd_count, now_ns, &seat->failure);
    if (news != DISPLAY_NO_NEWS) {
        event_queue_push(&seat->queue, news == DISPLAY_LOST ? CONSOLE_FAILED : CONSOLE_REDRAW);
    }
    if (news == DISPLAY_NEEDS_REDRAW && seat->is_present) {
        seat_record_display(seat); /* it may be on another monitor now */
    }
    int first_device = SLOT_DISPLAY + console->display_fd_count;
    devices_dispatch(&seat->devices, fds + first_device, count - first_device);
    typing_dispatch(&seat->typing, fds[SLOT_TYPING], now_ns);
    if (terminal_keys_heard_of_24_bit_colour(&seat->typing.keys)) {
        display_notice_24_bit_colour(seat->display);
    }
    seat_follow_devices(seat, now_ns);

    bool has_signals = fds[SLOT_SIGNALS].revents;
    for (int number; has_signals && (number = signals_next(console->signal_fd));) {
        handle_signal(seat, number);
    }
    /* No signal comes when the shell takes the terminal back because our parent died. */
    if (has_signals || fds[SLOT_VT].revents || now_ns >= seat->settle_ns ||
        !terminal_is_ours(&seat->terminal)) {
        seat_settle(seat, clock_now_ns());
    }
}

bool console_next_event(struct console *console, struct console_event *event) {
    return event_queue_pop(&console->seat.queue, event);
}
