#include "platform/input/pad/pad.h"

#include "platform/input/pad/guess.h"

#include <libevdev/libevdev.h>

enum {
    /* Of a source's travel. Each pair differs so that a resting finger does not chatter. */
    BUTTON_PRESS = FIXED(40, 100),
    BUTTON_RELEASE = FIXED(25, 100),
    RAW_PRESS = FIXED(50, 100),
    RAW_RELEASE = FIXED(20, 100),
};

const uint16_t pad_button_codes[PAD_BUTTON_COUNT] = {
    BTN_SOUTH,     BTN_EAST,       BTN_WEST,    BTN_NORTH,     BTN_TL,     BTN_TR,
    BTN_TL2,       BTN_TR2,        BTN_SELECT,  BTN_START,     BTN_THUMBL, BTN_THUMBR,
    BTN_DPAD_LEFT, BTN_DPAD_RIGHT, BTN_DPAD_UP, BTN_DPAD_DOWN,
};
const uint16_t pad_axis_codes[PAD_AXIS_COUNT] = {ABS_X, ABS_Y, ABS_RX, ABS_RY};

static void move_source(struct pad_layout *layout, enum pad_control from, enum pad_control to) {
    if (!pad_layout_has(layout, to)) {
        layout->sources[to] = layout->sources[from];
        layout->sources[from] = (struct pad_source){0};
    }
}

/* Turning matters more than strafing, and firing more than changing weapon. */
static void make_up_for_missing_controls(struct pad_layout *layout) {
    move_source(layout, PAD_LEFT_STICK_LEFT, PAD_RIGHT_STICK_LEFT);
    move_source(layout, PAD_LEFT_STICK_RIGHT, PAD_RIGHT_STICK_RIGHT);
    move_source(layout, PAD_LEFT_BUMPER, PAD_LEFT_TRIGGER);
    move_source(layout, PAD_RIGHT_BUMPER, PAD_RIGHT_TRIGGER);
}

static void set_layout(struct pad *pad, const struct pad_layout *layout) {
    struct pad_raw_state *raw = &pad->raw;
    pad->layout = *layout;
    make_up_for_missing_controls(&pad->layout);
    for (int i = 0; i < raw->numbering.axis_count; i++) {
        raw->axes[i].usual_rest = 0;
    }
    for (int control = 0; control < PAD_CONTROL_COUNT; control++) {
        struct pad_source source = layout->sources[control];
        if (source.kind == SOURCE_AXIS && source.index < raw->numbering.axis_count) {
            raw->axes[source.index].usual_rest = FIXED(source.from, AXIS_END);
        }
    }
}

void pad_init(struct pad *pad, const struct libevdev *evdev, int64_t now_ns) {
    struct pad_numbers numbers = {libevdev_get_id_bustype(evdev), libevdev_get_id_vendor(evdev),
                                  libevdev_get_id_product(evdev), libevdev_get_id_version(evdev)};
    *pad = (struct pad){.model = pad_model_of(numbers, libevdev_get_name(evdev))};
    pad_raw_state_init(&pad->raw, evdev, now_ns);
    struct pad_guess guess = pad_guess(evdev, &pad->raw.numbering);
    set_layout(pad, &guess.layout);
    pad->is_doubtful = guess.is_doubtful;
}

void pad_use_database(struct pad *pad, const struct pad_database *database) {
    const struct pad_layout *layout = pad_database_find(database, &pad->model.id);
    if (layout) {
        set_layout(pad, layout);
        pad->is_doubtful = false;
    }
}

void pad_update(struct pad *pad, const struct libevdev *evdev, int64_t now_ns) {
    const struct pad_source *sources = pad->layout.sources;
    pad_raw_state_update(&pad->raw, evdev, now_ns);
    for (int button = 0; button < PAD_BUTTON_COUNT; button++) {
        bool *is_down = &pad->state.buttons[button];
        *is_down = pad_raw_state_travel(&pad->raw, sources[button]) >
                   (*is_down ? BUTTON_RELEASE : BUTTON_PRESS);
    }
    for (int side = 0; side < 2; side++) {
        pad->state.buttons[PAD_LEFT_TRIGGER + side] |=
            pad_raw_state_travel(&pad->raw, pad->layout.trigger_buttons[side]) > 0;
    }
    for (int axis = 0; axis < PAD_AXIS_COUNT; axis++) {
        const struct pad_source *pair = &sources[PAD_LEFT_STICK_LEFT + 2 * axis];
        pad->state.axes[axis] =
            pad_raw_state_tilt(&pad->raw, pair[1]) - pad_raw_state_tilt(&pad->raw, pair[0]);
    }
}

bool pad_uses_key(const struct pad *pad, unsigned code) {
    struct pad_source source = pad_button_source(pad_button_index(&pad->raw.numbering, code));
    for (int control = 0; control < PAD_CONTROL_COUNT; control++) {
        if (pad_sources_are_equal(pad->layout.sources[control], source)) {
            return true;
        }
    }
    return false;
}

/* A keyboard or a mouse may share the pad's node. */
static bool is_keyboard_or_mouse(unsigned code) {
    return code <= KEY_DELETE || (code >= BTN_MOUSE && code < BTN_JOYSTICK);
}

static struct pad_source first_pushed(const struct pad_raw_state *raw) {
    const struct pad_numbering *numbering = &raw->numbering;
    for (int i = 0; i < numbering->button_count; i++) {
        if (!is_keyboard_or_mouse(numbering->buttons[i]) &&
            pad_raw_state_travel(raw, pad_button_source(i)) > RAW_PRESS) {
            return pad_button_source(i);
        }
    }
    for (int i = 0; i < numbering->hat_count * HAT_DIRECTION_COUNT; i++) {
        struct pad_source source =
            pad_hat_source(i / HAT_DIRECTION_COUNT, 1 << (i % HAT_DIRECTION_COUNT));
        if (pad_raw_state_travel(raw, source) > RAW_PRESS) {
            return source;
        }
    }
    /* From ABS_MISC on are axes that the kernel has no name for, such as motion sensors. */
    for (int i = 0; i < numbering->axis_count && numbering->axes[i] < ABS_MISC; i++) {
        struct pad_source source = pad_axis_nearest_source(&raw->axes[i], i);
        if (pad_raw_state_travel(raw, source) > RAW_PRESS) {
            return source;
        }
    }
    return (struct pad_source){0};
}

bool pad_next_raw_event(struct pad *pad, struct pad_event *event) {
    if (pad->held.kind == SOURCE_NONE) {
        event->kind = PAD_PRESSED;
        event->source = pad->held = first_pushed(&pad->raw);
        return pad->held.kind != SOURCE_NONE;
    }
    if (pad_raw_state_travel(&pad->raw, pad->held) > RAW_RELEASE) {
        return false;
    }
    event->kind = PAD_RELEASED;
    event->source = pad->held;
    pad->held = (struct pad_source){0};
    return true;
}
