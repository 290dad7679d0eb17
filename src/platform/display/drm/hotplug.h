/* The kernel's announcements that a monitor came or went. They need neither udev nor root. */
#pragma once

#include <stdbool.h>

/* A descriptor to poll, or -1 where the announcements cannot be had. */
int drm_hotplug_open(void);

/* Reads all that are waiting. True when one of them concerns a monitor. */
bool drm_hotplug_read(int fd);
