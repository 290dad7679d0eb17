/* One evdev node: read, translated and grabbed. */
#pragma once

#include "platform/input/evdev/merger.h"
#include "platform/input/evdev/pointer.h"
#include "platform/input/evdev/roles.h"
#include "platform/input/pad/pad.h"

#define INPUT_FOLDER "/dev/input"
#define INPUT_NODE_PATTERN INPUT_FOLDER "/event*"

enum {
    DEVICE_PATH_BYTES = 64
};

struct device {
    char path[DEVICE_PATH_BYTES];
    int fd;
    struct libevdev *evdev;
    unsigned roles;
    bool is_grabbed;
    struct pad pad;
    int pad_number; /* for its events; set by the owner */
    struct pointer pointer;
    bool pressed[KEY_CNT]; /* as told to the merger */
};

/* Neither reads nor grabs. Returns 0, or an errno. */
int device_open(struct device *device, const char *path);

/* Lets go of whatever the merger was told is held. It may be NULL if the device was never read. */
void device_close(struct device *device, struct merger *merger);

/* Passes on all that is waiting, and grabs the device as soon as no key is down. False when it is
 * gone or is another program's, and should be closed. */
bool device_read(struct device *device, struct merger *merger);

/* Tells the app that a pad came or went. Does nothing for another device. */
void device_announce(const struct device *device, struct merger *merger, enum pad_event_kind kind);

bool device_has_key_down(const struct device *device);
