#include "platform/input/pad/numbering.h"

#include <libevdev/libevdev.h>
#include <stdbool.h>

static void add_buttons(struct pad_numbering *numbering, const struct libevdev *evdev,
                        unsigned first, unsigned end) {
    for (unsigned code = first; code < end; code++) {
        if (libevdev_has_event_code(evdev, EV_KEY, code)) {
            numbering->buttons[numbering->button_count++] = code;
        }
    }
}

static bool has_three_positions(const struct input_absinfo *axis) {
    return !axis || (axis->minimum == -1 && axis->maximum == 1);
}

static bool is_exact(const struct input_absinfo *axis) {
    return !axis || (axis->fuzz == 0 && axis->flat == 0 && axis->resolution == 0);
}

/* Some drivers put touchpads and triggers on the codes of hats. Those count as axes. */
static bool is_hat(const struct libevdev *evdev, unsigned x_code) {
    const struct input_absinfo *x = libevdev_get_abs_info(evdev, x_code);
    const struct input_absinfo *y = libevdev_get_abs_info(evdev, x_code + 1);
    return (x || y) &&
           ((has_three_positions(x) && has_three_positions(y)) || (is_exact(x) && is_exact(y)));
}

void pad_numbering_init(struct pad_numbering *numbering, const struct libevdev *evdev) {
    *numbering = (struct pad_numbering){0};
    add_buttons(numbering, evdev, BTN_JOYSTICK, KEY_MAX);
    add_buttons(numbering, evdev, 0, BTN_JOYSTICK);
    for (unsigned code = 0; code < ABS_MAX; code++) {
        bool may_start_hat = code >= ABS_HAT0X && code <= ABS_HAT3X && code % 2 == ABS_HAT0X % 2;
        if (may_start_hat && is_hat(evdev, code)) {
            numbering->hats[numbering->hat_count++] = code++;
        } else if (libevdev_has_event_code(evdev, EV_ABS, code)) {
            numbering->axes[numbering->axis_count++] = code;
        }
    }
}

static int find(const uint16_t *codes, int count, unsigned code) {
    int index = count - 1;
    while (index >= 0 && codes[index] != code) {
        index--;
    }
    return index;
}

int pad_button_index(const struct pad_numbering *numbering, unsigned code) {
    return find(numbering->buttons, numbering->button_count, code);
}

int pad_axis_index(const struct pad_numbering *numbering, unsigned code) {
    return find(numbering->axes, numbering->axis_count, code);
}
