/* What an input device is good for, judged by what it can send. One device may have several roles;
 * one with none (a power button, a TV remote, a pad's motion sensor) is left alone. */
#pragma once

struct libevdev;

enum role {
    ROLE_KEYS = 1 << 0,     /* has keys that would type on the console: even an arcade panel */
    ROLE_KEYBOARD = 1 << 1, /* has enough of them to play with */
    ROLE_MOUSE = 1 << 2,
    ROLE_PAD = 1 << 3,
    ROLE_POINTER = 1 << 4, /* a touchpad, or a mouse that reports its position */
};

/* A set of `enum role`. */
unsigned roles_of(const struct libevdev *evdev);
