/* Devices that exist only in libevdev's memory, described as their drivers describe them. */
#pragma once

#include <libevdev/libevdev.h>

/* `codes` are names such as ABS_X, and ranges of keys such as 304-317, separated by spaces. Axes
 * run from 0 to 255, and hats from -1 to 1. All start at 0, as they do in the kernel. */
struct libevdev *describe(const char *codes);

/* `changes` are such as "ABS_X=255 304=1". */
void set_values(struct libevdev *evdev, const char *changes);
