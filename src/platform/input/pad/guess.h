/* The likeliest layout of a pad that no line describes. */
#pragma once

#include "platform/input/pad/layout.h"
#include "platform/input/pad/numbering.h"

struct pad_guess {
    struct pad_layout layout;
    bool is_doubtful; /* the pad only numbers its buttons */
};

struct pad_guess pad_guess(const struct libevdev *evdev, const struct pad_numbering *numbering);
