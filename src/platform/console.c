/* The console is held in two steps. While ours is the foreground job we are attached: the terminal
 * is ours, and the kernel asks before it switches VT. While our VT is showing as well we are
 * present: the display and the input devices are ours. settle() moves between these. */
#include "platform/console.h"

#include "base/clock.h"
#include "platform/access.h"
#include "platform/deadline.h"
#include "platform/input/devices.h"
#include "platform/input/typing.h"
#include "platform/output.h"
#include "platform/restore.h"
#include "platform/signals.h"
#include "platform/vt.h"
#include "platform/watchdog.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define RETRY_NS (250 * NS_PER_MS)
#define STEP_ASIDE_NS (10 * NS_PER_SECOND)

enum {
    MAX_RESUME_ATTEMPTS = 40
};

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
    struct terminal terminal;
    struct display *display;
    int display_fd_count;
    struct vt vt;
    struct devices devices;
    struct typing typing;
    struct watchdog watchdog;
    struct event_queue queue;
    int signal_fd;
    bool uses_devices, is_attached, is_present;
    int64_t settle_ns;      /* when to call settle() again, or INT64_MAX */
    int64_t aside_until_ns; /* while the keyboard is lent to the kernel for a VT switch */
    int resume_attempts;
    char advice[ACCESS_CURE_BYTES + 64];
    struct error failure;
};

/* On a VT the keyboard and the terminal are the same keys, so one of them is enough. */
static void follow_devices(struct console *console) {
    bool is_redundant =
        console->terminal.vt_number && devices_have(&console->devices, ROLE_KEYBOARD);
    enum typing_mode mode = console->is_present && !is_redundant ? TYPING_READ : TYPING_DISCARDED;
    typing_set_mode(&console->typing, console->is_attached ? mode : TYPING_IGNORED);
    if (devices_are_grabbing(&console->devices)) {
        watchdog_feed(&console->watchdog, clock_now_ns());
    } else {
        watchdog_disarm(&console->watchdog);
    }
}

static void arrive(struct console *console) {
    console->is_present = true;
    restore_set_last_words(display_restore_bytes(display_info(console->display)->kind));
    if (console->uses_devices) {
        devices_open(&console->devices);
    }
    follow_devices(console);
}

static void leave(struct console *console) {
    if (!console->is_present) {
        return;
    }
    console->is_present = false;
    devices_close(&console->devices);
    display_suspend(console->display);
    follow_devices(console);
    restore_set_last_words("");
    event_queue_push(&console->queue, CONSOLE_AWAY);
}

static void attach(struct console *console) {
    console->is_attached = true;
    vt_set_asks_first(&console->vt, true);
}

/* The text comes back first, so that nobody waits in front of a frozen picture. */
static void detach(struct console *console) {
    display_suspend(console->display);
    devices_wait_for_keys_up(&console->devices);
    leave(console);
    typing_set_mode(&console->typing, TYPING_IGNORED);
    vt_allow_switch(&console->vt); /* in case one is waiting for us */
    vt_set_asks_first(&console->vt, false);
    console->is_attached = false;
}

/* A desktop on the VT that we are coming from may be slow to let go. */
static void try_to_return(struct console *console, int64_t now_ns) {
    if (display_resume(console->display, &console->failure)) {
        console->resume_attempts = 0;
        event_queue_push(&console->queue, CONSOLE_BACK);
        event_queue_push(&console->queue, CONSOLE_REDRAW);
        arrive(console);
    } else if (++console->resume_attempts < MAX_RESUME_ATTEMPTS) {
        console->settle_ns = now_ns + RETRY_NS;
    } else {
        event_queue_push(&console->queue, CONSOLE_FAILED);
    }
}

static void settle(struct console *console, int64_t now_ns) {
    bool is_showing = vt_is_showing(&console->vt);
    console->settle_ns = INT64_MAX;
    if (!terminal_is_ours(&console->terminal)) {
        if (console->is_attached) {
            detach(console);
        }
        console->settle_ns = now_ns + RETRY_NS; /* `fg` sends no signal to a running job */
        return;
    }
    if (!console->is_attached) {
        attach(console);
    }
    if (!is_showing) {
        console->aside_until_ns = 0;
        console->resume_attempts = 0;
        leave(console);
    } else if (now_ns < console->aside_until_ns) {
        console->settle_ns = console->aside_until_ns;
    } else if (!console->is_present) {
        try_to_return(console, now_ns);
    }
}

/* Everything is given back first: from a pty the kernel would not wait for that. If we may not
 * switch, the same keys can now reach the kernel, which may. */
static void switch_vt(struct console *console, int number, int64_t now_ns) {
    if (number == console->vt.home) {
        return;
    }
    leave(console);
    if (vt_switch_to(&console->vt, number)) {
        console->aside_until_ns = now_ns + NS_PER_SECOND;
    } else {
        console->aside_until_ns = now_ns + STEP_ASIDE_NS;
        fputs("raybreach: press those keys again to switch console; the game returns in 10 s\n",
              stderr);
    }
    console->settle_ns = console->aside_until_ns;
}

static void handle_signal(struct console *console, int signal_number) {
    switch (signal_number) {
    case SIGINT:
    case SIGTERM:
    case SIGHUP:
        event_queue_push(&console->queue, CONSOLE_QUIT);
        break;
    case SIGWINCH:
        display_notice_resize(console->display);
        break;
    case VT_RELEASE_SIGNAL:
        leave(console);
        vt_allow_switch(&console->vt);
        break;
    case SIGTSTP:
        detach(console);
        signals_stop_process();
        break;
    case SIGCONT: /* after SIGSTOP, the shell has had the terminal: take it afresh */
        if (console->is_attached) {
            detach(console);
        }
        break;
    default:
        break;
    }
}

static bool check_input(struct console *console, struct error *error) {
    const char *forbidden = console->devices.forbidden_path;
    if (devices_have(&console->devices, ROLE_KEYBOARD)) {
        return true;
    }
    char cure[ACCESS_CURE_BYTES] = "plug one in, or start the game from a terminal";
    if (!console->uses_devices) {
        snprintf(cure, sizeof cure, "--input=terminal needs a terminal");
    } else if (*forbidden) {
        access_describe_cure(forbidden, "input", cure);
    }
    if (console->terminal.input_fd < 0) {
        return devices_have(&console->devices, ROLE_KEYS | ROLE_PAD) ||
               error_set(error, "no keyboard or gamepad can be read; %s", cure);
    }
    if (*forbidden) {
        snprintf(console->advice, sizeof console->advice, "For full keyboard control: %s", cure);
        fprintf(stderr,
                "raybreach: the keyboard cannot be read, so keys come from the terminal; for full "
                "control: %s\n",
                cure);
    }
    return true;
}

static bool take(struct console *console, const struct console_options *options,
                 struct error *error) {
    console->signal_fd = signals_open(error);
    if (console->signal_fd < 0) {
        return false;
    }
    restore_install(&console->terminal);
    const char *reason;
    console->display = output_open(&options->display, &console->terminal, &reason, error);
    if (!console->display) {
        return false;
    }
    if (reason) {
        snprintf(console->advice, sizeof console->advice, "In the terminal, because %s", reason);
    }
    if (display_info(console->display)->kind != DISPLAY_TERMINAL) {
        console->vt = vt_open(&console->terminal);
        console->uses_devices = !options->terminal_input_only;
    }
    attach(console);
    /* The VT may have changed while the display was opening; if so, leave the devices shut. */
    if (!vt_is_showing(&console->vt)) {
        display_suspend(console->display);
        event_queue_push(&console->queue, CONSOLE_AWAY);
        return true;
    }
    arrive(console);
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
    if (!watchdog_create(&console->watchdog, error)) {
        free(console);
        return NULL;
    }
    console->terminal = terminal;
    console->vt = VT_NONE;
    console->settle_ns = INT64_MAX;
    devices_init(&console->devices, &console->queue);
    typing_init(&console->typing, &terminal, &console->queue);
    if (!take(console, options, error)) {
        console_close(console);
        return NULL;
    }
    return console;
}

void console_close(struct console *console) {
    if (console->is_attached) {
        detach(console);
    }
    display_close(console->display);
    vt_close(&console->vt);
    watchdog_destroy(&console->watchdog);
    if (console->signal_fd >= 0) {
        close(console->signal_fd);
    }
    event_queue_destroy(&console->queue);
    free(console);
}

struct display *console_display(struct console *console) {
    return console->display;
}

const char *console_advice(const struct console *console) {
    return *console->advice ? console->advice : NULL;
}

const struct error *console_failure(const struct console *console) {
    return &console->failure;
}

int console_prepare_poll(struct console *console, struct pollfd *fds, int64_t *deadline_ns) {
    deadline_lower(deadline_ns, console->settle_ns);
    deadline_lower(deadline_ns, console->watchdog.next_meal_ns);
    if (!event_queue_is_empty(&console->queue)) {
        deadline_lower(deadline_ns, clock_now_ns());
    }
    fds[SLOT_SIGNALS] = (struct pollfd){.fd = console->signal_fd, .events = POLLIN};
    fds[SLOT_VT] = (struct pollfd){.fd = console->vt.active_fd, .events = POLLPRI};
    fds[SLOT_TYPING] = typing_prepare_poll(&console->typing, deadline_ns);
    console->display_fd_count =
        display_prepare_poll(console->display, fds + SLOT_DISPLAY, deadline_ns);
    int count = SLOT_DISPLAY + console->display_fd_count;
    return count + devices_prepare_poll(&console->devices, fds + count);
}

static void dispatch_display(struct console *console, const struct pollfd *fds, int64_t now_ns) {
    enum display_news news = display_dispatch(console->display, fds, console->display_fd_count,
                                              now_ns, &console->failure);
    if (news != DISPLAY_NO_NEWS) {
        event_queue_push(&console->queue, news == DISPLAY_LOST ? CONSOLE_FAILED : CONSOLE_REDRAW);
    }
}

/* Whatever may close a descriptor comes after all that use the results of the poll. */
void console_dispatch(struct console *console, const struct pollfd *fds, int count) {
    int64_t now_ns = clock_now_ns();
    int first_device = SLOT_DISPLAY + console->display_fd_count;
    dispatch_display(console, fds + SLOT_DISPLAY, now_ns);
    devices_dispatch(&console->devices, fds + first_device, count - first_device);
    typing_dispatch(&console->typing, fds[SLOT_TYPING], now_ns);
    follow_devices(console);

    if (console->devices.merger.wanted_vt) {
        switch_vt(console, console->devices.merger.wanted_vt, now_ns);
        console->devices.merger.wanted_vt = 0;
    }
    if (fds[SLOT_SIGNALS].revents) {
        for (int number; (number = signals_next(console->signal_fd));) {
            handle_signal(console, number);
        }
    }
    if (fds[SLOT_SIGNALS].revents || fds[SLOT_VT].revents || now_ns >= console->settle_ns) {
        settle(console, clock_now_ns());
    }
}

bool console_next_event(struct console *console, struct console_event *event) {
    return event_queue_pop(&console->queue, event);
}
