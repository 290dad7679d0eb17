#include "platform/display/fbdev/layout.h"

#include "base/limits.h"

#include <sys/ioctl.h>

bool fbdev_layout_read(struct fbdev_layout *layout, int fd) {
    return ioctl(fd, FBIOGET_FSCREENINFO, &layout->fixed) == 0 &&
           ioctl(fd, FBIOGET_VSCREENINFO, &layout->variable) == 0;
}

bool fbdev_layout_apply_again(int fd) {
    struct fb_var_screeninfo variable;
    if (ioctl(fd, FBIOGET_VSCREENINFO, &variable) != 0) {
        return false;
    }
    variable.activate = FB_ACTIVATE_NOW | FB_ACTIVATE_FORCE;
    return ioctl(fd, FBIOPUT_VSCREENINFO, &variable) == 0;
}

/* Some old drivers leave `line_length` at 0. */
static uint64_t row_pitch(const struct fbdev_layout *layout) {
    const struct fb_var_screeninfo *variable = &layout->variable;
    return layout->fixed.line_length != 0 ? layout->fixed.line_length
                                          : variable->xres_virtual * (variable->bits_per_pixel / 8);
}

static uint64_t pixel_offset(const struct fbdev_layout *layout, uint64_t x, uint64_t y) {
    const struct fb_var_screeninfo *variable = &layout->variable;
    return (variable->yoffset + y) * row_pitch(layout) +
           (variable->xoffset + x) * (variable->bits_per_pixel / 8);
}

static bool field_is_usable(struct fb_bitfield field, uint32_t depth) {
    return field.length >= 1 && field.length <= 16 && field.offset <= depth - field.length;
}

bool fbdev_layout_is_usable(const struct fbdev_layout *layout) {
    const struct fb_var_screeninfo *variable = &layout->variable;
    uint32_t depth = variable->bits_per_pixel;
    return layout->fixed.type == FB_TYPE_PACKED_PIXELS &&
           layout->fixed.visual == FB_VISUAL_TRUECOLOR &&
           (depth == 16 || depth == 24 || depth == 32) && field_is_usable(variable->red, depth) &&
           field_is_usable(variable->green, depth) && field_is_usable(variable->blue, depth) &&
           variable->xres >= 1 && variable->xres <= MAX_FRAME_WIDTH && variable->yres >= 1 &&
           variable->yres <= MAX_FRAME_HEIGHT &&
           pixel_offset(layout, variable->xres, variable->yres - 1) <= layout->fixed.smem_len;
}

static struct pixel_format pixel_format(const struct fb_var_screeninfo *variable) {
    struct fb_bitfield alpha = variable->transp;
    bool has_alpha = field_is_usable(alpha, variable->bits_per_pixel);
    return (struct pixel_format){
        .bytes = variable->bits_per_pixel / 8,
        .red = {variable->red.offset, variable->red.length},
        .green = {variable->green.offset, variable->green.length},
        .blue = {variable->blue.offset, variable->blue.length},
        .opaque = has_alpha ? ((1U << alpha.length) - 1) << alpha.offset : 0,
    };
}

struct scanout fbdev_layout_scanout(const struct fbdev_layout *layout, uint8_t *memory) {
    return (struct scanout){memory + pixel_offset(layout, 0, 0), layout->variable.xres,
                            layout->variable.yres, row_pitch(layout),
                            pixel_format(&layout->variable)};
}
