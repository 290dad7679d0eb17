#include "platform/input/evdev/device.h"

#include "base/array.h"
#include "base/clock.h"
#include "platform/event_queue.h"

#include <errno.h>
#include <fcntl.h>
#include <libevdev/libevdev.h>
#include <limits.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum key_value {
    KEY_VALUE_UP,
    KEY_VALUE_DOWN,
    KEY_VALUE_REPEAT,
};

int device_open(struct device *device, const char *path) {
    /* Only hand_over_modifiers() writes, and the game can do without it. */
    int direction = access(path, W_OK) == 0 ? O_RDWR : O_RDONLY;
    *device = (struct device){.fd = open(path, direction | O_NONBLOCK | O_CLOEXEC)};
    if (device->fd < 0) {
        return errno;
    }
    int result = libevdev_new_from_fd(device->fd, &device->evdev);
    if (result < 0) {
        close(device->fd);
        return -result;
    }
    snprintf(device->path, sizeof device->path, "%s", path);
    device->roles = roles_of(device->evdev);
    if (device->roles & ROLE_PAD) {
        libevdev_set_clock_id(device->evdev, CLOCK_MONOTONIC);
        pad_init(&device->pad, device->evdev, clock_now_ns());
    }
    return 0;
}

/* Drops the release of a key that was already down when the device was opened. */
static void set_button(struct device *device, struct merger *merger, unsigned code, bool is_down) {
    if (device->pressed[code] != is_down) {
        device->pressed[code] = is_down;
        (is_down ? merger_press : merger_release)(merger, code);
    }
}

static void report_pad(struct device *device, struct merger *merger,
                       const struct pad_state *before) {
    const struct pad_state *now = &device->pad.state;
    for (int button = 0; button < PAD_BUTTON_COUNT; button++) {
        if (now->buttons[button] != before->buttons[button]) {
            set_button(device, merger, pad_button_codes[button], now->buttons[button]);
        }
    }
    for (int axis = 0; axis < PAD_AXIS_COUNT; axis++) {
        if (now->axes[axis] != before->axes[axis]) {
            merger_tilt(merger, pad_axis_codes[axis], now->axes[axis]);
        }
    }
}

static struct pad_event event_from(const struct device *device) {
    return (struct pad_event){.pad = device->pad_number,
                              .model = device->pad.model,
                              .is_doubtful = device->pad.is_doubtful};
}

void device_announce(const struct device *device, struct merger *merger, enum pad_event_kind kind) {
    if (device->roles & ROLE_PAD) {
        struct pad_event event = event_from(device);
        event.kind = kind;
        event_queue_push_pad(merger->queue, &event);
    }
}

static void finish_pad_report(struct device *device, struct merger *merger,
                              const struct input_event *report) {
    const int64_t ns_per_us = 1000;
    struct pad_state before = device->pad.state;
    pad_update(&device->pad, device->evdev,
               (int64_t)report->input_event_sec * NS_PER_SECOND +
                   (int64_t)report->input_event_usec * ns_per_us);
    for (struct pad_event raw = event_from(device); pad_next_raw_event(&device->pad, &raw);) {
        event_queue_push_pad(merger->queue, &raw);
    }
    report_pad(device, merger, &before);
}

static void finish_pointer_report(struct device *device, struct merger *merger) {
    struct pointer_motion motion = pointer_update(&device->pointer, device->evdev);
    for (int i = 0; i < ARRAY_LENGTH(motion.counts); i++) {
        if (motion.counts[i] != 0) {
            merger_move(merger, REL_X + i, motion.counts[i]);
        }
    }
}

/* For keys and mouse buttons. */
static void handle_key(struct device *device, struct merger *merger, unsigned code, int value) {
    if (value == KEY_VALUE_DOWN && (device->roles & ROLE_PAD) && pad_uses_key(&device->pad, code)) {
        return;
    }
    if (value != KEY_VALUE_REPEAT) {
        set_button(device, merger, code, value);
    } else if (device->pressed[code]) {
        merger_repeat(merger, code);
    }
}

static void handle_event(struct device *device, struct merger *merger,
                         const struct input_event *event) {
    unsigned code = event->code;
    bool ends_report = event->type == EV_SYN && code == SYN_REPORT;
    if (event->type == EV_KEY && code < BTN_JOYSTICK) {
        handle_key(device, merger, code, event->value);
    } else if (event->type == EV_REL && (code == REL_X || code == REL_Y || code == REL_WHEEL)) {
        merger_move(merger, code, event->value);
    } else if (event->type == EV_ABS) {
        pointer_hear_axis(&device->pointer, code);
    } else if (ends_report && (device->roles & ROLE_PAD)) {
        finish_pad_report(device, merger, event);
    } else if (ends_report && (device->roles & ROLE_POINTER)) {
        finish_pointer_report(device, merger);
    }
}

/* After SYN_DROPPED, libevdev's sync mode makes up the events that lead to the true state. */
static bool drain(struct device *device, struct merger *merger) {
    unsigned mode = LIBEVDEV_READ_FLAG_NORMAL;
    for (;;) {
        struct input_event event;
        int status = libevdev_next_event(device->evdev, mode, &event);
        if (status >= 0) {
            handle_event(device, merger, &event);
        } else if (status != -EAGAIN || mode == LIBEVDEV_READ_FLAG_NORMAL) {
            return status == -EAGAIN;
        }
        mode = status == LIBEVDEV_READ_STATUS_SYNC ? LIBEVDEV_READ_FLAG_SYNC
                                                   : LIBEVDEV_READ_FLAG_NORMAL;
    }
}

bool device_has_key_down(const struct device *device) {
    for (unsigned code = 0; code < BTN_JOYSTICK; code++) {
        if (libevdev_get_event_value(device->evdev, EV_KEY, code)) {
            return true;
        }
    }
    return false;
}

/* The console would never see the release of a key that was down at the grab, and it would stick.
 * One may go down between the look and the grab, so look again afterwards. */
bool device_read(struct device *device, struct merger *merger) {
    if (!drain(device, merger)) {
        return false;
    }
    if (device->is_grabbed || device_has_key_down(device)) {
        return true;
    }
    if (libevdev_grab(device->evdev, LIBEVDEV_GRAB) < 0 || !drain(device, merger)) {
        return false;
    }
    device->is_grabbed = !device_has_key_down(device);
    return device->is_grabbed || libevdev_grab(device->evdev, LIBEVDEV_UNGRAB) == 0;
}

static bool inject_key(const struct device *device, unsigned code, enum key_value value) {
    const struct input_event events[] = {
        {.type = EV_KEY, .code = code, .value = value},
        {.type = EV_SYN, .code = SYN_REPORT},
    };
    return write(device->fd, events, sizeof events) == sizeof events;
}

static bool is_down_now(const struct device *device, unsigned code) {
    enum {
        WORD_BITS = sizeof(long) * CHAR_BIT
    };
    unsigned long keys[KEY_CNT / WORD_BITS] = {0};
    ioctl(device->fd, EVIOCGKEY(sizeof keys), keys);
    return keys[code / WORD_BITS] >> (code % WORD_BITS) & 1;
}

/* People hold Alt and tap F2, then F1. The console missed Alt going down, and would type the F1
 * into a shell. A repeat tells it, without disturbing the device's own state; if the key came up
 * just before, a tap takes it back. */
static void hand_over_modifiers(const struct device *device) {
    static const unsigned modifiers[] = {KEY_LEFTCTRL, KEY_RIGHTCTRL, KEY_LEFTALT};
    for (int i = 0; i < ARRAY_LENGTH(modifiers); i++) {
        unsigned code = modifiers[i];
        if (device->pressed[code] && libevdev_grab(device->evdev, LIBEVDEV_UNGRAB) == 0 &&
            inject_key(device, code, KEY_VALUE_REPEAT) && !is_down_now(device, code)) {
            inject_key(device, code, KEY_VALUE_DOWN);
            inject_key(device, code, KEY_VALUE_UP);
        }
    }
}

void device_close(struct device *device, struct merger *merger) {
    hand_over_modifiers(device);
    struct pad_state before = device->pad.state;
    device->pad.state = (struct pad_state){0};
    report_pad(device, merger, &before);
    for (unsigned code = 0; code < KEY_CNT; code++) {
        set_button(device, merger, code, false);
    }
    libevdev_free(device->evdev);
    close(device->fd);
}
