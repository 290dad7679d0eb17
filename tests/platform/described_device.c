#include "described_device.h"

#include "support/suite.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void enable(struct libevdev *evdev, char *word) {
    if (isdigit((unsigned char)word[0])) {
        long first = strtol(word, &word, 10);
        long last = *word == '-' ? strtol(word + 1, NULL, 10) : first;
        for (long code = first; code <= last; code++) {
            ck_assert_int_eq(libevdev_enable_event_code(evdev, EV_KEY, code, NULL), 0);
        }
        return;
    }
    bool is_hat = strstr(word, "HAT");
    struct input_absinfo range = {.minimum = is_hat ? -1 : 0, .maximum = is_hat ? 1 : 255};
    int type = libevdev_event_type_from_code_name(word);
    ck_assert_int_eq(libevdev_enable_event_code(evdev, type,
                                                libevdev_event_code_from_code_name(word),
                                                type == EV_ABS ? &range : NULL),
                     0);
}

static void set_value(struct libevdev *evdev, char *word) {
    const char *name = strsep(&word, "=");
    bool is_number = isdigit((unsigned char)name[0]);
    int type = is_number ? EV_KEY : libevdev_event_type_from_code_name(name);
    int code = is_number ? (int)strtol(name, NULL, 10) : libevdev_event_code_from_code_name(name);
    ck_assert_int_eq(libevdev_set_event_value(evdev, type, code, (int)strtol(word, NULL, 10)), 0);
}

static void for_each_word(struct libevdev *evdev, const char *text,
                          void (*use)(struct libevdev *evdev, char *word)) {
    char words[512];
    snprintf(words, sizeof words, "%s", text);
    char *rest;
    for (char *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        use(evdev, word);
    }
}

struct libevdev *describe(const char *codes) {
    struct libevdev *evdev = libevdev_new();
    for_each_word(evdev, codes, enable);
    return evdev;
}

void set_values(struct libevdev *evdev, const char *changes) {
    for_each_word(evdev, changes, set_value);
}
