/* What a framebuffer device says about its memory. */
#pragma once

#include "platform/display/scanout.h"

#include <linux/fb.h>
#include <stdbool.h>

struct fbdev_layout {
    struct fb_fix_screeninfo fixed;
    struct fb_var_screeninfo variable;
};

/* False when `fd` is not a framebuffer. */
bool fbdev_layout_read(struct fbdev_layout *layout, int fd);

/* Forces the present mode, which makes the console show itself and repaint, even when we have no
 * VT to write to. It does not take a card from its master. */
bool fbdev_layout_apply_again(int fd);

/* True colour at 16, 24 or 32 bits, with the visible part inside the memory. */
bool fbdev_layout_is_usable(const struct fbdev_layout *layout);

/* The visible part of `memory`, which holds the device's `smem_len` bytes. */
struct scanout fbdev_layout_scanout(const struct fbdev_layout *layout, uint8_t *memory);
