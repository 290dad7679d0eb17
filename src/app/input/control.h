/* A control is anything that can be bound to an action: a key, a button, a turn of the wheel, or
 * one direction of a stick. Keys and buttons keep their evdev codes. */
#pragma once

#include <linux/input-event-codes.h>
#include <stdbool.h>
#include <stddef.h>

enum {
    CONTROL_NONE = KEY_RESERVED,
    /* In pairs: an axis's negative direction, then its positive one. */
    CONTROL_WHEEL_DOWN = KEY_CNT,
    CONTROL_WHEEL_UP,
    CONTROL_LEFT_STICK_LEFT,
    CONTROL_LEFT_STICK_RIGHT,
    CONTROL_LEFT_STICK_UP,
    CONTROL_LEFT_STICK_DOWN,
    CONTROL_RIGHT_STICK_LEFT,
    CONTROL_RIGHT_STICK_RIGHT,
    CONTROL_RIGHT_STICK_UP,
    CONTROL_RIGHT_STICK_DOWN,
    CONTROL_COUNT,
};

struct control_name {
    char text[24];
};

/* Such as "W", "PageUp" or "pad-south"; "code-N" for a key without a name. */
struct control_name control_name(int control);

/* Ignores case. CONTROL_NONE for an unknown name. */
int control_from_name(const char *name);

bool control_is_on_pad(int control);

/* C and Alt: bound beside Ctrl or a function key, they would quit or switch VT. */
bool control_is_reserved(int control);
