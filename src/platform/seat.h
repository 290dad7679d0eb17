/* The display, the input devices and the terminal, and when each is ours.
 *
 * They are held in two steps. While ours is the foreground job the seat is attached: the terminal
 * is ours, and the kernel asks before it switches VT. While our VT is showing as well we are
 * present: the display and the input devices are ours. */
#pragma once

#include "platform/input/evdev/devices.h"
#include "platform/input/terminal/typing.h"
#include "platform/restore/watchdog.h"
#include "platform/vt.h"

struct seat {
    struct terminal terminal;
    struct display *display;
    struct vt vt;
    struct devices devices;
    struct typing typing;
    struct watchdog watchdog;
    struct event_queue queue;
    bool uses_devices, is_attached, is_present;
    int64_t settle_ns;      /* when to call seat_settle() at the latest, or INT64_MAX */
    int64_t aside_until_ns; /* while the keyboard is lent to the kernel for a VT switch */
    int resume_attempts;
    struct error failure; /* behind the latest CONSOLE_FAILED */
};

/* `seat` is zeroed, and must stay where it is. */
void seat_init(struct seat *seat, const struct terminal *terminal);
void seat_destroy(struct seat *seat);

/* Takes over a display that has just been opened, then opens input. */
void seat_take(struct seat *seat, struct display *display, bool may_use_devices);

/* Tells the guardian how to give the display back. Call when that may have changed. */
void seat_record_display(const struct seat *seat);

/* Each gives back what its step holds, and is harmless when nothing is held. */
void seat_leave(struct seat *seat);
void seat_detach(struct seat *seat);

/* Takes or gives back whatever the foreground job and the showing VT call for. */
void seat_settle(struct seat *seat, int64_t now_ns);

/* Call after reading the devices: acts on a chord, on keyboards that came or went, and feeds the
 * watchdog. */
void seat_follow_devices(struct seat *seat, int64_t now_ns);
