/* Makes every kind of gamepad look like the one that base/input.h describes. */
#pragma once

#include "base/fixed.h"

#include <stdbool.h>

struct libevdev;

enum pad_button {
    PAD_SOUTH,
    PAD_EAST,
    PAD_WEST,
    PAD_NORTH,
    PAD_LEFT_BUMPER,
    PAD_RIGHT_BUMPER,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_SELECT,
    PAD_START,
    PAD_LEFT_THUMB,
    PAD_RIGHT_THUMB,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_UP,
    PAD_DOWN,
    PAD_BUTTON_COUNT,
};

enum pad_axis {
    PAD_LEFT_X,
    PAD_LEFT_Y,
    PAD_RIGHT_X,
    PAD_RIGHT_Y,
    PAD_AXIS_COUNT,
};

/* The BTN_ and ABS_ codes under which they are reported. */
extern const uint16_t pad_button_codes[PAD_BUTTON_COUNT];
extern const uint16_t pad_axis_codes[PAD_AXIS_COUNT];

struct pad_state {
    bool buttons[PAD_BUTTON_COUNT];
    fixed axes[PAD_AXIS_COUNT]; /* -1 to 1, and 0 within the dead zone */
};

/* Where this device keeps each control: its own codes, or PAD_NO_SOURCE. */
struct pad {
    uint16_t button_sources[PAD_BUTTON_COUNT];
    uint16_t axis_sources[PAD_AXIS_COUNT];
    uint16_t trigger_sources[2];
    /* A bit for each ABS_ code. Until an axis first reports, its value is a meaningless 0. */
    uint64_t axes_heard;
    struct pad_state state;
};

enum {
    PAD_NO_SOURCE = UINT16_MAX
};

void pad_init(struct pad *pad, const struct libevdev *evdev);
void pad_hear_axis(struct pad *pad, unsigned code);

/* Brings `state` up to date with the values that libevdev holds. */
void pad_update(struct pad *pad, const struct libevdev *evdev);
