/* Where a model of pad keeps each control, in SDL's numbering of its buttons, axes and hats. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum pad_control {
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
    /* In pairs: an axis's negative direction, then its positive one. */
    PAD_LEFT_STICK_LEFT,
    PAD_LEFT_STICK_RIGHT,
    PAD_LEFT_STICK_UP,
    PAD_LEFT_STICK_DOWN,
    PAD_RIGHT_STICK_LEFT,
    PAD_RIGHT_STICK_RIGHT,
    PAD_RIGHT_STICK_UP,
    PAD_RIGHT_STICK_DOWN,
    PAD_CONTROL_COUNT,
    PAD_BUTTON_COUNT = PAD_LEFT_STICK_LEFT,
};

enum pad_source_kind {
    SOURCE_NONE,
    SOURCE_BUTTON,
    SOURCE_AXIS,
    SOURCE_HAT,
};

enum {
    HAT_UP = 1,
    HAT_RIGHT = 2,
    HAT_DOWN = 4,
    HAT_LEFT = 8,
    AXIS_END = 2, /* so that the middle of half an axis is a whole number too */
};

/* All zero is none. */
struct pad_source {
    enum pad_source_kind kind;
    int index;
    int directions; /* of a hat */
    int from, to;   /* where an axis is when released and when pushed: -AXIS_END to AXIS_END */
};

struct pad_layout {
    struct pad_source sources[PAD_CONTROL_COUNT];
    struct pad_source trigger_buttons[2]; /* that analogue triggers press as well */
};

static inline struct pad_source pad_button_source(int index) {
    return (struct pad_source){.kind = SOURCE_BUTTON, .index = index};
}

static inline struct pad_source pad_axis_source(int index, int from, int to) {
    return (struct pad_source){.kind = SOURCE_AXIS, .index = index, .from = from, .to = to};
}

static inline struct pad_source pad_hat_source(int index, int directions) {
    return (struct pad_source){.kind = SOURCE_HAT, .index = index, .directions = directions};
}

static inline bool pad_sources_are_equal(struct pad_source a, struct pad_source b) {
    return a.kind == b.kind && a.index == b.index && a.directions == b.directions &&
           a.from == b.from && a.to == b.to;
}

/* For half of an axis, the other half; for any other source, none. */
static inline struct pad_source pad_source_opposite(struct pad_source source) {
    return source.kind == SOURCE_AXIS && source.from == 0
               ? pad_axis_source(source.index, 0, -source.to)
               : (struct pad_source){0};
}

static inline bool pad_layout_has(const struct pad_layout *layout, enum pad_control control) {
    return layout->sources[control].kind != SOURCE_NONE;
}
