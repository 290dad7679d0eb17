/* How the text console is turned, by fbcon=rotate, video=...,rotate or a panel's orientation. */
#pragma once

/* Degrees clockwise; 0 when it cannot be known. `sysfs_folder` is "/sys". This is what the console
 * does in software, and leaves out a half turn that a DRM plane does for it. */
int text_rotation_read(const char *sysfs_folder);
