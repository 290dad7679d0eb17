/* Makes every kind of gamepad look like the one that base/input.h describes. */
#pragma once

#include "platform/input/pad/database.h"
#include "platform/input/pad/event.h"
#include "platform/input/pad/raw_state.h"

enum pad_stick_axis {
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

struct pad {
    struct pad_model model;
    struct pad_raw_state raw;
    struct pad_layout layout;
    bool is_doubtful;
    struct pad_state state;
    struct pad_source held; /* see pad_next_raw_event() */
};

/* It starts with a guessed layout. */
void pad_init(struct pad *pad, const struct libevdev *evdev, int64_t now_ns);

/* Takes the layout from the database, if that has one for the pad. */
void pad_use_database(struct pad *pad, const struct pad_database *database);

/* Brings `state` up to date with libevdev's values, after a report made at `now_ns`. */
void pad_update(struct pad *pad, const struct libevdev *evdev, int64_t now_ns);

/* Whether a key, such as KEY_BACK, is one of its controls. */
bool pad_uses_key(const struct pad *pad, unsigned code);

/* Call after an update until it is false. It follows one source at a time, the first to be pushed,
 * since a trigger may be a button and an axis at once. Fills in `kind` and `source`. */
bool pad_next_raw_event(struct pad *pad, struct pad_event *event);
