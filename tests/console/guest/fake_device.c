/* Usage: fake-device FIFO CODE[=MIN:MAX]...
 * Makes an input device with those codes, prints its node, and sends each line of "CODE VALUE..."
 * written to the FIFO as one report. The code REP_DELAY makes held keys repeat. The device lasts as
 * long as the process. */
#include <err.h>
#include <libevdev/libevdev-uinput.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void enable(struct libevdev *device, char *word) {
    const char *name = strsep(&word, "=");
    struct input_absinfo range = {0};
    if (word) {
        range.minimum = (int)strtol(word, &word, 10);
        range.maximum = (int)strtol(word + 1, NULL, 10);
    }
    int type = libevdev_event_type_from_code_name(name);
    const void *details = type == EV_ABS || type == EV_REP ? &range : NULL;
    if (libevdev_enable_event_code(device, type, libevdev_event_code_from_code_name(name),
                                   details) != 0) {
        errx(EXIT_FAILURE, "bad code %s", name);
    }
}

static void send(const struct libevdev_uinput *uinput, char *line) {
    while (line) {
        const char *name = strsep(&line, " ");
        const char *value = strsep(&line, " ");
        if (!value || libevdev_uinput_write_event(uinput, libevdev_event_type_from_code_name(name),
                                                  libevdev_event_code_from_code_name(name),
                                                  (int)strtol(value, NULL, 10)) != 0) {
            errx(EXIT_FAILURE, "bad event %s", name);
        }
    }
    libevdev_uinput_write_event(uinput, EV_SYN, SYN_REPORT, 0);
}

int main(int argc, char **argv) {
    struct libevdev *device = libevdev_new();
    libevdev_set_name(device, "Fake device");
    for (int i = 2; i < argc; i++) {
        enable(device, argv[i]);
    }
    /* Like hardware, it outranks the game: a burst arrives whole, and can overflow a queue. */
    sched_setscheduler(0, SCHED_FIFO, &(struct sched_param){.sched_priority = 1});
    FILE *events = argc > 2 ? fopen(argv[1], "r+") : NULL;
    struct libevdev_uinput *uinput;
    if (!events ||
        libevdev_uinput_create_from_device(device, LIBEVDEV_UINPUT_OPEN_MANAGED, &uinput) != 0) {
        err(EXIT_FAILURE, "cannot start");
    }
    puts(libevdev_uinput_get_devnode(uinput));
    fflush(stdout);
    for (char line[256]; fgets(line, sizeof line, events);) {
        send(uinput, line);
    }
}
