#include "app/input/control.h"

#include "base/array.h"
#include "base/parse.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define UNNAMED_PREFIX "code-"

/* Keys are named by their place on a US keyboard. */
static const struct {
    int control;
    const char *name;
} names[] = {
    // clang-format off
    {KEY_A, "A"}, {KEY_B, "B"}, {KEY_C, "C"}, {KEY_D, "D"}, {KEY_E, "E"}, {KEY_F, "F"},
    {KEY_G, "G"}, {KEY_H, "H"}, {KEY_I, "I"}, {KEY_J, "J"}, {KEY_K, "K"}, {KEY_L, "L"},
    {KEY_M, "M"}, {KEY_N, "N"}, {KEY_O, "O"}, {KEY_P, "P"}, {KEY_Q, "Q"}, {KEY_R, "R"},
    {KEY_S, "S"}, {KEY_T, "T"}, {KEY_U, "U"}, {KEY_V, "V"}, {KEY_W, "W"}, {KEY_X, "X"},
    {KEY_Y, "Y"}, {KEY_Z, "Z"}, {KEY_0, "0"}, {KEY_1, "1"}, {KEY_2, "2"}, {KEY_3, "3"},
    {KEY_4, "4"}, {KEY_5, "5"}, {KEY_6, "6"}, {KEY_7, "7"}, {KEY_8, "8"}, {KEY_9, "9"},
    {KEY_F1, "F1"}, {KEY_F2, "F2"}, {KEY_F3, "F3"}, {KEY_F4, "F4"}, {KEY_F5, "F5"}, {KEY_F6, "F6"},
    {KEY_F7, "F7"}, {KEY_F8, "F8"}, {KEY_F9, "F9"}, {KEY_F10, "F10"}, {KEY_F11, "F11"},
    {KEY_F12, "F12"}, {KEY_KP0, "Keypad0"}, {KEY_KP1, "Keypad1"}, {KEY_KP2, "Keypad2"},
    {KEY_KP3, "Keypad3"}, {KEY_KP4, "Keypad4"}, {KEY_KP5, "Keypad5"}, {KEY_KP6, "Keypad6"},
    {KEY_KP7, "Keypad7"}, {KEY_KP8, "Keypad8"}, {KEY_KP9, "Keypad9"}, {KEY_UP, "Up"},
    {KEY_DOWN, "Down"}, {KEY_LEFT, "Left"}, {KEY_RIGHT, "Right"}, {KEY_PAGEUP, "PageUp"},
    {KEY_PAGEDOWN, "PageDown"}, {KEY_HOME, "Home"}, {KEY_END, "End"}, {KEY_INSERT, "Insert"},
    {KEY_DELETE, "Delete"}, {KEY_ESC, "Esc"}, {KEY_TAB, "Tab"}, {KEY_SPACE, "Space"},
    {KEY_ENTER, "Enter"}, {KEY_KPENTER, "KeypadEnter"}, {KEY_BACKSPACE, "Backspace"},
    {KEY_CAPSLOCK, "CapsLock"}, {KEY_LEFTCTRL, "Ctrl"}, {KEY_RIGHTCTRL, "RightCtrl"},
    {KEY_LEFTSHIFT, "Shift"}, {KEY_RIGHTSHIFT, "RightShift"}, {KEY_LEFTALT, "Alt"},
    {KEY_RIGHTALT, "RightAlt"}, {KEY_MINUS, "Minus"}, {KEY_EQUAL, "Equals"},
    {KEY_LEFTBRACE, "LeftBracket"}, {KEY_RIGHTBRACE, "RightBracket"}, {KEY_SEMICOLON, "Semicolon"},
    {KEY_APOSTROPHE, "Apostrophe"}, {KEY_GRAVE, "Grave"}, {KEY_BACKSLASH, "Backslash"},
    {KEY_COMMA, "Comma"}, {KEY_DOT, "FullStop"}, {KEY_SLASH, "Slash"}, {BTN_LEFT, "mouse-left"},
    {BTN_RIGHT, "mouse-right"}, {BTN_MIDDLE, "mouse-middle"}, {BTN_SIDE, "mouse-side"},
    {BTN_EXTRA, "mouse-extra"}, {BTN_SOUTH, "pad-south"}, {BTN_EAST, "pad-east"},
    {BTN_WEST, "pad-west"}, {BTN_NORTH, "pad-north"}, {BTN_TL, "left-bumper"},
    {BTN_TR, "right-bumper"}, {BTN_TL2, "left-trigger"}, {BTN_TR2, "right-trigger"},
    {BTN_SELECT, "pad-select"}, {BTN_START, "pad-start"}, {BTN_THUMBL, "left-stick-click"},
    {BTN_THUMBR, "right-stick-click"}, {BTN_DPAD_UP, "pad-up"}, {BTN_DPAD_DOWN, "pad-down"},
    {BTN_DPAD_LEFT, "pad-left"}, {BTN_DPAD_RIGHT, "pad-right"}, {CONTROL_WHEEL_DOWN, "wheel-down"},
    {CONTROL_WHEEL_UP, "wheel-up"}, {CONTROL_LEFT_STICK_LEFT, "left-stick-left"},
    {CONTROL_LEFT_STICK_RIGHT, "left-stick-right"}, {CONTROL_LEFT_STICK_UP, "left-stick-up"},
    {CONTROL_LEFT_STICK_DOWN, "left-stick-down"}, {CONTROL_RIGHT_STICK_LEFT, "right-stick-left"},
    {CONTROL_RIGHT_STICK_RIGHT, "right-stick-right"}, {CONTROL_RIGHT_STICK_UP, "right-stick-up"},
    {CONTROL_RIGHT_STICK_DOWN, "right-stick-down"},
    // clang-format on
};

struct control_name control_name(int control) {
    struct control_name name;
    snprintf(name.text, sizeof name.text, UNNAMED_PREFIX "%d", control);
    for (int i = 0; i < ARRAY_LENGTH(names); i++) {
        if (names[i].control == control) {
            snprintf(name.text, sizeof name.text, "%s", names[i].name);
        }
    }
    return name;
}

int control_from_name(const char *name) {
    for (int i = 0; i < ARRAY_LENGTH(names); i++) {
        if (strcasecmp(names[i].name, name) == 0) {
            return names[i].control;
        }
    }
    int control = CONTROL_NONE;
    if (strncasecmp(name, UNNAMED_PREFIX, strlen(UNNAMED_PREFIX)) == 0) {
        parse_int(name + strlen(UNNAMED_PREFIX), 1, KEY_MAX, &control);
    }
    return control;
}

bool control_is_on_pad(int control) {
    return (control >= BTN_JOYSTICK && control <= BTN_THUMBR) ||
           (control >= BTN_DPAD_UP && control <= BTN_DPAD_RIGHT) ||
           control >= CONTROL_LEFT_STICK_LEFT;
}

bool control_is_reserved(int control) {
    return control == KEY_C || control == KEY_LEFTALT || control == KEY_RIGHTALT;
}
