/* All the keyboards, mice and pads, as they come and go. Open only while the display is ours:
 * evdev ignores VTs, and would show us passwords typed elsewhere. */
#pragma once

#include "platform/input/evdev/device.h"

#include <poll.h>

enum {
    MAX_DEVICES = 40,
    DEVICES_MAX_POLL_FDS = MAX_DEVICES + 1,
};

struct devices {
    struct device items[MAX_DEVICES];
    int count;
    int hotplug_fd;
    struct merger merger;
    struct keymap keymap; /* set by the owner */
    int pads_numbered;
    const struct pad_database *database; /* set by the owner; NULL for none */
    unsigned database_revision;          /* that the open pads have consulted */
};

/* Starts closed, with no device. */
void devices_init(struct devices *devices, struct event_queue *queue);

void devices_open(struct devices *devices);

/* Sends a release for all that is held. Harmless when closed. */
void devices_close(struct devices *devices);

/* Keeps the grab a little longer while a key is down, since its repeats would reach the shell. */
void devices_wait_for_keys_up(struct devices *devices);

int devices_prepare_poll(const struct devices *devices, struct pollfd *fds);
void devices_dispatch(struct devices *devices, const struct pollfd *fds, int count);

/* Whether any device has one of `roles`. */
bool devices_have(const struct devices *devices, unsigned roles);
bool devices_are_grabbing(const struct devices *devices);
