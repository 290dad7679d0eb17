#include "platform/input/evdev/devices.h"

#include "base/clock.h"
#include "base/path.h"

#include <fnmatch.h>
#include <glob.h>
#include <limits.h>
#include <stdalign.h>
#include <stdio.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#define KEYS_UP_PATIENCE_NS (2 * NS_PER_SECOND)

void devices_init(struct devices *devices, struct event_queue *queue) {
    *devices = (struct devices){.hotplug_fd = -1, .merger = {queue, .keymap = &devices->keymap}};
}

/* Moves the last device into the gap, if it leaves one. */
static void read_or_remove(struct devices *devices, int index) {
    struct device *device = &devices->items[index];
    if (!device_read(device, &devices->merger)) {
        device_announce(device, &devices->merger, PAD_WENT);
        device_close(device, &devices->merger);
        *device = devices->items[--devices->count];
    }
}

static bool is_open(const struct devices *devices, const char *path) {
    for (int i = 0; i < devices->count; i++) {
        if (strcmp(devices->items[i].path, path) == 0) {
            return true;
        }
    }
    return false;
}

static void consult_database(const struct devices *devices, struct device *device) {
    if (devices->database && (device->roles & ROLE_PAD)) {
        pad_use_database(&device->pad, devices->database);
    }
}

static void follow_database(struct devices *devices) {
    if (devices->database && devices->database->revision != devices->database_revision) {
        devices->database_revision = devices->database->revision;
        for (int i = 0; i < devices->count; i++) {
            consult_database(devices, &devices->items[i]);
        }
    }
}

static void add(struct devices *devices, const char *path) {
    if (devices->count == MAX_DEVICES || is_open(devices, path)) {
        return;
    }
    struct device *device = &devices->items[devices->count];
    if (device_open(device, path) != 0) {
        return;
    }
    if (!device->roles) {
        device_close(device, NULL);
        return;
    }
    device->pad_number = ++devices->pads_numbered;
    consult_database(devices, device);
    device_announce(device, &devices->merger, PAD_CAME);
    read_or_remove(devices, devices->count++);
}

/* udev sets a node's permissions after it appears, hence IN_ATTRIB. */
static void watch_and_add_all(struct devices *devices) {
    inotify_add_watch(devices->hotplug_fd, INPUT_FOLDER, IN_CREATE | IN_ATTRIB);
    glob_t nodes;
    if (glob(INPUT_NODE_PATTERN, 0, NULL, &nodes) == 0) {
        for (size_t i = 0; i < nodes.gl_pathc; i++) {
            add(devices, nodes.gl_pathv[i]);
        }
        globfree(&nodes);
    }
}

void devices_open(struct devices *devices) {
    devices->hotplug_fd = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    /* The folder itself comes with the first device and goes with the last. */
    inotify_add_watch(devices->hotplug_fd, "/dev", IN_CREATE);
    watch_and_add_all(devices);
}

void devices_close(struct devices *devices) {
    while (devices->count > 0) {
        device_close(&devices->items[--devices->count], &devices->merger);
    }
    if (devices->hotplug_fd >= 0) {
        close(devices->hotplug_fd);
    }
    devices->hotplug_fd = -1;
    devices->merger = (struct merger){devices->merger.queue, .keymap = &devices->keymap};
}

/* Opens only the node named: closing one of no use can take a whole frame. */
static void handle_change(struct devices *devices, const struct inotify_event *change) {
    char path[sizeof INPUT_FOLDER + NAME_MAX + 1];
    snprintf(path, sizeof path, INPUT_FOLDER "/%s", change->len ? change->name : "");
    if ((change->mask & IN_Q_OVERFLOW) ||
        strcmp(path_file_name(path), path_file_name(INPUT_FOLDER)) == 0) {
        watch_and_add_all(devices);
    } else if (fnmatch(INPUT_NODE_PATTERN, path, 0) == 0) {
        add(devices, path);
    }
}

static void read_hotplug(struct devices *devices) {
    alignas(struct inotify_event) char buffer[4096];
    ssize_t length = read(devices->hotplug_fd, buffer, sizeof buffer);
    for (ssize_t at = 0; at < length;) {
        const struct inotify_event *change = (const struct inotify_event *)(buffer + at);
        handle_change(devices, change);
        at += (ssize_t)(sizeof *change + change->len);
    }
}

int devices_prepare_poll(const struct devices *devices, struct pollfd *fds) {
    for (int i = 0; i < devices->count; i++) {
        fds[i] = (struct pollfd){.fd = devices->items[i].fd, .events = POLLIN};
    }
    fds[devices->count] = (struct pollfd){.fd = devices->hotplug_fd, .events = POLLIN};
    return devices->count + 1;
}

void devices_dispatch(struct devices *devices, const struct pollfd *fds, int count) {
    bool has_changed = fds[count - 1].revents;
    follow_database(devices);
    /* Backwards, so that a removal moves only a device that has had its turn. A new node may have
     * the path of one that has just gone, so on any change find the dead first. */
    for (int i = count - 2; i >= 0; i--) {
        if (fds[i].revents || has_changed) {
            read_or_remove(devices, i);
        }
    }
    if (has_changed) {
        read_hotplug(devices);
    }
}

static bool is_any_key_down(const struct devices *devices) {
    for (int i = 0; i < devices->count; i++) {
        if ((devices->items[i].roles & ROLE_KEYS) && device_has_key_down(&devices->items[i])) {
            return true;
        }
    }
    return false;
}

void devices_wait_for_keys_up(struct devices *devices) {
    int64_t deadline_ns = clock_now_ns() + KEYS_UP_PATIENCE_NS;
    int patience_ms = 0; /* the first round only catches up */
    do {
        struct pollfd fds[DEVICES_MAX_POLL_FDS];
        int count = devices_prepare_poll(devices, fds);
        poll(fds, count, patience_ms);
        devices_dispatch(devices, fds, count);
        patience_ms = clock_ms_until(deadline_ns);
    } while (patience_ms > 0 && is_any_key_down(devices));
}

bool devices_have(const struct devices *devices, unsigned roles) {
    for (int i = 0; i < devices->count; i++) {
        if (devices->items[i].roles & roles) {
            return true;
        }
    }
    return false;
}

bool devices_are_grabbing(const struct devices *devices) {
    for (int i = 0; i < devices->count; i++) {
        if (devices->items[i].is_grabbed) {
            return true;
        }
    }
    return false;
}
