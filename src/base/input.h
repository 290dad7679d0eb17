/* Input from any device, in one vocabulary. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum input_kind {
    /* A key, mouse button or pad button. `code` is from <linux/input-event-codes.h>; `value` is 1
     * for a press and 0 for a release. Whatever a pad really has, its buttons arrive as BTN_SOUTH,
     * BTN_EAST, BTN_WEST, BTN_NORTH, BTN_TL, BTN_TR, BTN_TL2, BTN_TR2 (the triggers), BTN_SELECT,
     * BTN_START, BTN_THUMBL, BTN_THUMBR and BTN_DPAD_*. Every press gets its release, even when
     * the device is pulled out or the console goes away. */
    INPUT_BUTTON,
    INPUT_MOTION, /* `code` is REL_X, REL_Y or REL_WHEEL; `value` is in the device's counts */
    INPUT_STICK,  /* `code` is ABS_X, ABS_Y, ABS_RX or ABS_RY; `value` is fixed, -1 to 1 */
};

struct user_input {
    enum input_kind kind;
    uint16_t code;
    int32_t value;
    /* From a terminal that reports no releases: the release that follows is a guess from timing,
     * so actions that are normally held should toggle. */
    bool release_is_guessed;
    bool is_repeat; /* a press sent again while held: for menus only */
    int character;  /* the code point that a press types; 0 for none */
};

/* What a key types with Ctrl or Caps Lock, given what it types without. */
static inline int character_modified(int character, bool has_ctrl, bool has_caps_lock) {
    bool is_letter = (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
    if (has_ctrl) {
        return is_letter ? character & 0x1f : 0;
    }
    return is_letter && has_caps_lock ? character ^ 0x20 : character;
}
