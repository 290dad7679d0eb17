/* A device's buttons, axes and hats, in the order in which SDL numbers them on Linux. */
#pragma once

#include <linux/input-event-codes.h>
#include <stdint.h>

struct libevdev;

enum {
    PAD_MAX_HATS = 4
};

/* Each is an evdev code. A hat's is that of its X axis; its Y axis has the next. */
struct pad_numbering {
    uint16_t buttons[KEY_CNT], axes[ABS_CNT], hats[PAD_MAX_HATS];
    int button_count, axis_count, hat_count;
};

void pad_numbering_init(struct pad_numbering *numbering, const struct libevdev *evdev);

/* Each is -1 for a code that the device lacks. */
int pad_button_index(const struct pad_numbering *numbering, unsigned code);
int pad_axis_index(const struct pad_numbering *numbering, unsigned code);
