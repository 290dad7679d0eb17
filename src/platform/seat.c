#include "platform/seat.h"

#include "base/clock.h"
#include "platform/display/lifecycle.h"
#include "platform/restore/restore.h"

#include <stdio.h>

#define RETRY_NS (250 * NS_PER_MS)
#define STEP_ASIDE_NS (10 * NS_PER_SECOND)

enum {
    MAX_RESUME_ATTEMPTS = 40
};

void seat_init(struct seat *seat, const struct terminal *terminal) {
    seat->terminal = *terminal;
    seat->vt = VT_NONE;
    seat->settle_ns = INT64_MAX;
    devices_init(&seat->devices, &seat->queue);
    typing_init(&seat->typing, terminal, &seat->queue);
    seat->watchdog.next_feed_ns = INT64_MAX;
}

void seat_destroy(struct seat *seat) {
    seat_detach(seat);
    display_close(seat->display);
    vt_close(&seat->vt);
    event_queue_destroy(&seat->queue);
}

/* On a VT the keyboard and the terminal are the same keys, so one of them is enough. */
static void choose_typing_mode(struct seat *seat) {
    bool is_redundant = seat->terminal.vt_number && devices_have(&seat->devices, ROLE_KEYBOARD);
    typing_set_mode(&seat->typing,
                    seat->is_present && !is_redundant ? TYPING_READ : TYPING_DISCARDED);
}

static void attach(struct seat *seat) {
    seat->is_attached = true;
    vt_set_asks_first(&seat->vt, true);
}

void seat_record_display(const struct seat *seat) {
    restore_remember_display(display_recovery(seat->display), seat->vt.home);
}

static void become_present(struct seat *seat) {
    seat->is_present = true;
    seat_record_display(seat);
    if (seat->uses_devices) {
        devices_open(&seat->devices);
    }
    seat_follow_devices(seat, clock_now_ns());
}

void seat_take(struct seat *seat, struct display *display, bool may_use_devices) {
    seat->display = display;
    if (display_info(display)->kind != DISPLAY_TERMINAL) {
        seat->vt = vt_open(&seat->terminal);
        keymap_read(&seat->devices.keymap, seat->vt.own_fd);
        seat->watchdog.count = restore_watchdog_count();
        /* Nothing would take a grabbed keyboard from a stalled game. */
        seat->uses_devices = may_use_devices && seat->watchdog.count != NULL;
    }
    attach(seat);
    if (vt_is_showing(&seat->vt)) {
        become_present(seat);
    } else { /* it changed while the display was opening */
        display_suspend(display);
        restore_forget_display();
        event_queue_push(&seat->queue, CONSOLE_AWAY);
    }
}

void seat_leave(struct seat *seat) {
    if (!seat->is_present) {
        return;
    }
    seat->is_present = false;
    devices_close(&seat->devices);
    watchdog_disarm(&seat->watchdog);
    display_suspend(seat->display);
    restore_forget_display();
    choose_typing_mode(seat);
    event_queue_push(&seat->queue, CONSOLE_AWAY);
}

void seat_detach(struct seat *seat) {
    if (!seat->is_attached) {
        return;
    }
    display_suspend(seat->display); /* first, so that nobody waits in front of a frozen picture */
    devices_wait_for_keys_up(&seat->devices);
    seat_leave(seat);
    typing_set_mode(&seat->typing, TYPING_IGNORED);
    vt_allow_switch(&seat->vt); /* in case one is waiting for us */
    vt_set_asks_first(&seat->vt, false);
    seat->is_attached = false;
}

/* A desktop on the VT that we are coming from may be slow to let go. */
static void try_to_return(struct seat *seat, int64_t now_ns) {
    seat_record_display(seat); /* first, for setting a mode takes long enough to be killed in */
    if (display_resume(seat->display, &seat->failure)) {
        seat->resume_attempts = 0;
        event_queue_push(&seat->queue, CONSOLE_BACK);
        event_queue_push(&seat->queue, CONSOLE_REDRAW);
        become_present(seat);
        return;
    }
    restore_forget_display();
    if (++seat->resume_attempts < MAX_RESUME_ATTEMPTS) {
        seat->settle_ns = now_ns + RETRY_NS;
    } else {
        event_queue_push(&seat->queue, CONSOLE_FAILED);
    }
}

void seat_settle(struct seat *seat, int64_t now_ns) {
    bool is_showing = vt_is_showing(&seat->vt);
    seat->settle_ns = INT64_MAX;
    if (!terminal_is_ours(&seat->terminal)) {
        seat_detach(seat);
        seat->settle_ns = now_ns + RETRY_NS; /* `fg` need send no signal to a running job */
        return;
    }
    if (!seat->is_attached) {
        attach(seat);
    }
    if (!is_showing) {
        seat->aside_until_ns = 0;
        seat->resume_attempts = 0;
        seat_leave(seat);
    } else if (now_ns < seat->aside_until_ns) {
        seat->settle_ns = seat->aside_until_ns;
    } else if (!seat->is_present) {
        try_to_return(seat, now_ns);
    }
}

/* Everything is given back first: from a pty the kernel would not wait for that. If we may not
 * switch, the same keys can now reach the kernel, which may. */
static void switch_vt(struct seat *seat, int number) {
    seat_leave(seat);
    bool has_switched = vt_switch_to(&seat->vt, number);
    if (!has_switched) {
        fputs("raybreach: press those keys again to switch console; the game returns in 10 s\n",
              stderr);
    }
    seat->aside_until_ns = clock_now_ns() + (has_switched ? NS_PER_SECOND : STEP_ASIDE_NS);
    seat->settle_ns = seat->aside_until_ns;
}

void seat_follow_devices(struct seat *seat, int64_t now_ns) {
    if (!seat->is_present) {
        return;
    }
    choose_typing_mode(seat);
    if (devices_are_grabbing(&seat->devices)) {
        watchdog_feed(&seat->watchdog, now_ns);
        vt_keep_awake(&seat->vt, now_ns);
    } else {
        watchdog_disarm(&seat->watchdog);
    }
    int wanted_vt = seat->devices.merger.wanted_vt;
    seat->devices.merger.wanted_vt = 0;
    if (wanted_vt && wanted_vt != seat->vt.home) {
        switch_vt(seat, wanted_vt);
    }
}
