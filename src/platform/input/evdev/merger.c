#include "platform/input/evdev/merger.h"

#include "platform/event_queue.h"

#include <stddef.h>

static void send(struct merger *merger, enum input_kind kind, unsigned code, int32_t value) {
    event_queue_push_input(merger->queue,
                           (struct user_input){.kind = kind, .code = code, .value = value});
}

static void send_press(struct merger *merger, unsigned code, bool is_repeat) {
    const uint8_t *held = merger->holders;
    unsigned modifiers = (held[KEY_LEFTSHIFT] || held[KEY_RIGHTSHIFT] ? KEYMAP_SHIFT : 0) |
                         (held[KEY_RIGHTALT] ? KEYMAP_ALT_GR : 0);
    int plain = merger->keymap != NULL ? keymap_character(merger->keymap, code, modifiers) : 0;
    int character =
        character_modified(plain, held[KEY_LEFTCTRL] || held[KEY_RIGHTCTRL], merger->has_caps_lock);
    event_queue_push_input(merger->queue,
                           (struct user_input){INPUT_BUTTON, code, 1, false, is_repeat, character});
}

/* 0 for any other key. */
static int function_key_number(unsigned code) {
    if (code >= KEY_F1 && code <= KEY_F10) {
        return (int)code - KEY_F1 + 1;
    }
    return code == KEY_F11 ? 11 : code == KEY_F12 ? 12 : 0;
}

void merger_press(struct merger *merger, unsigned code) {
    const uint8_t *held = merger->holders;
    if (merger->holders[code]++) {
        return;
    }
    if (!merger->switch_key && function_key_number(code) &&
        (held[KEY_LEFTALT] || held[KEY_RIGHTALT])) {
        merger->switch_key = code;
        return;
    }
    if (code == KEY_C && (held[KEY_LEFTCTRL] || held[KEY_RIGHTCTRL])) {
        event_queue_push(merger->queue, CONSOLE_QUIT);
    }
    merger->has_caps_lock ^= code == KEY_CAPSLOCK;
    send_press(merger, code, false);
}

void merger_repeat(struct merger *merger, unsigned code) {
    if (code != merger->switch_key) {
        send_press(merger, code, true);
    }
}

/* A chord acts when its key comes up: held any longer, it would repeat into the other VT. */
void merger_release(struct merger *merger, unsigned code) {
    if (--merger->holders[code]) {
        return;
    }
    if (code == merger->switch_key) {
        merger->wanted_vt = function_key_number(code);
        merger->switch_key = 0;
    } else {
        send(merger, INPUT_BUTTON, code, 0);
    }
}

void merger_move(struct merger *merger, unsigned code, int32_t counts) {
    send(merger, INPUT_MOTION, code, counts);
}

void merger_tilt(struct merger *merger, unsigned code, int32_t position) {
    send(merger, INPUT_STICK, code, position);
}
