#include "platform/input/pad/raw_state.h"

#include "base/clock.h"

#include <libevdev/libevdev.h>

/* Opening a USB pad is what makes it report, and its first few reports may be nonsense. */
#define SETTLING_NS (250 * NS_PER_MS)

/* `direction` is the number of a bit: up, right, down or left. */
static bool is_hat_pushed(const struct libevdev *evdev, unsigned x_code, int direction) {
    int mask = 1 << direction;
    const struct input_absinfo *info =
        libevdev_get_abs_info(evdev, x_code + (mask == HAT_UP || mask == HAT_DOWN));
    if (!info) {
        return false;
    }
    return mask == HAT_UP || mask == HAT_LEFT ? info->value < 0 && info->value < info->minimum / 3
                                              : info->value > 0 && info->value > info->maximum / 3;
}

/* Returns whether it changed. */
static bool set_switch(struct pad_switch *part, bool is_down, bool is_initial_state) {
    bool has_changed = part->is_down != is_down;
    part->is_stuck = is_down && (part->is_stuck || is_initial_state);
    part->is_down = is_down;
    return has_changed;
}

/* Returns how many changed. */
static int read_switches(struct pad_raw_state *raw, const struct libevdev *evdev,
                         bool is_initial_state) {
    const struct pad_numbering *numbering = &raw->numbering;
    int changes = 0;
    for (int i = 0; i < numbering->button_count; i++) {
        bool is_down = libevdev_get_event_value(evdev, EV_KEY, numbering->buttons[i]) != 0;
        changes += set_switch(&raw->buttons[i], is_down, is_initial_state);
    }
    for (int i = 0; i < numbering->hat_count; i++) {
        for (int direction = 0; direction < HAT_DIRECTION_COUNT; direction++) {
            changes +=
                set_switch(&raw->hats[i][direction],
                           is_hat_pushed(evdev, numbering->hats[i], direction), is_initial_state);
        }
    }
    return changes;
}

static const struct input_absinfo *axis_info(const struct pad_raw_state *raw,
                                             const struct libevdev *evdev, int index) {
    return libevdev_get_abs_info(evdev, raw->numbering.axes[index]);
}

void pad_raw_state_init(struct pad_raw_state *raw, const struct libevdev *evdev, int64_t now_ns) {
    *raw = (struct pad_raw_state){.opened_ns = now_ns};
    pad_numbering_init(&raw->numbering, evdev);
    read_switches(raw, evdev, true);
    for (int i = 0; i < raw->numbering.axis_count; i++) {
        pad_axis_init(&raw->axes[i], axis_info(raw, evdev, i));
    }
}

static int count_moved_axes(const struct pad_raw_state *raw, const struct libevdev *evdev) {
    int count = 0;
    for (int i = 0; i < raw->numbering.axis_count; i++) {
        count += pad_axis_position(axis_info(raw, evdev, i)) != raw->axes[i].position;
    }
    return count;
}

/* An axis that is really a switch is first heard when it is pushed all the way, and that push
 * should count. The kernel's value is a true one once the pad has reported without changing it; and
 * on a pad whose only D-pad is its first two axes, whenever it is the centre. */
static enum axis_trust trust_in(const struct pad_raw_state *raw, int index) {
    const struct pad_numbering *numbering = &raw->numbering;
    bool is_direction_pad = numbering->axes[index] <= ABS_Y && numbering->hat_count == 0 &&
                            pad_button_index(numbering, BTN_DPAD_UP) < 0;
    bool is_trigger = raw->axes[index].usual_rest != 0;
    return is_direction_pad || (is_trigger && raw->has_reported) ? TRUST_OPENING : TRUST_HEARD;
}

/* The kernel passes on only changes, so a first report with one change is a touch, and one with
 * several is the pad's initial state. */
void pad_raw_state_update(struct pad_raw_state *raw, const struct libevdev *evdev, int64_t now_ns) {
    bool is_settling = now_ns - raw->opened_ns < SETTLING_NS;
    int changes = read_switches(raw, evdev, false) + count_moved_axes(raw, evdev);
    bool is_initial_state = is_settling || (!raw->has_reported && changes > 1);
    if (is_initial_state) {
        read_switches(raw, evdev, true);
    }
    for (int i = 0; i < raw->numbering.axis_count; i++) {
        fixed position = pad_axis_position(axis_info(raw, evdev, i));
        if (position != raw->axes[i].position) {
            pad_axis_move(&raw->axes[i], position,
                          is_initial_state ? TRUST_NOTHING : trust_in(raw, i), now_ns);
        }
    }
    raw->has_reported |= changes > 0;
}

static bool is_pressed(struct pad_switch part) {
    return part.is_down && !part.is_stuck;
}

static bool is_switch_pressed(const struct pad_raw_state *raw, struct pad_source source) {
    if (source.kind == SOURCE_HAT && source.index < raw->numbering.hat_count) {
        for (int direction = 0; direction < HAT_DIRECTION_COUNT; direction++) {
            if (source.directions >> direction & 1 &&
                is_pressed(raw->hats[source.index][direction])) {
                return true;
            }
        }
    }
    return source.kind == SOURCE_BUTTON && source.index < raw->numbering.button_count &&
           is_pressed(raw->buttons[source.index]);
}

static bool has_axis(const struct pad_raw_state *raw, struct pad_source source) {
    return source.kind == SOURCE_AXIS && source.index < raw->numbering.axis_count;
}

fixed pad_raw_state_travel(const struct pad_raw_state *raw, struct pad_source source) {
    return has_axis(raw, source) ? pad_axis_travel(&raw->axes[source.index], source)
                                 : fixed_from_int(is_switch_pressed(raw, source));
}

fixed pad_raw_state_tilt(const struct pad_raw_state *raw, struct pad_source source) {
    return has_axis(raw, source) ? pad_axis_tilt(&raw->axes[source.index], source)
                                 : fixed_from_int(is_switch_pressed(raw, source));
}
