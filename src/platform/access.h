/* What to do about a device node that this user may not open. */
#pragma once

#include <stdbool.h>

enum {
    ACCESS_CURE_BYTES = 200
};

/* Whether joining some group would let a user open it. */
bool access_has_group(const char *path);

/* Writes a cure, such as "sudo usermod -aG input pi, then log in again". `usual_group` is the one
 * that a distribution gives such nodes. */
void access_describe_cure(const char *path, const char *usual_group, char cure[ACCESS_CURE_BYTES]);
