/* Where the picture goes: DRM, fbdev or the terminal, behind one interface. */
#pragma once

#include "base/label.h"
#include "base/surface.h"

enum display_kind {
    DISPLAY_AUTO,
    DISPLAY_DRM,
    DISPLAY_FBDEV,
    DISPLAY_TERMINAL,
};

/* Of a terminal. */
enum display_colours {
    COLOURS_AUTO,
    COLOURS_24_BIT,
    COLOURS_256,
};

enum {
    DISPLAY_ROTATE_AUTO = -1,
    DISPLAY_MAX_SCALE = 8,
};

/* Zero or NULL leaves the choice to the display, but for `rotate`. */
struct display_options {
    enum display_kind kind;
    const char *device;
    const char *connector;
    int mode_width, mode_height, mode_hz;
    int rotate; /* degrees clockwise, or DISPLAY_ROTATE_AUTO */
    enum display_colours colours;
};

struct display_info {
    enum display_kind kind;
    int width, height;  /* as the player sees it, after rotation */
    int64_t refresh_ns; /* always sane, whatever the driver says */
    char name[96];      /* such as "HDMI-A-1 on /dev/dri/card1" */
    char card[64];      /* such as "/dev/dri/card1"; empty but for DRM */
    char connector[32]; /* such as "HDMI-A-2"; empty but for DRM */
};

/* A width or height at 1/`scale`, rounded up. */
static inline int side_at_scale(int side, int scale) {
    return (side + scale - 1) / scale;
}

struct display;

const struct display_info *display_info(const struct display *display);

/* False while the last frame is still on its way, or the display is not ours. */
bool display_is_ready(const struct display *display);

/* The surface for the next frame, 1/`scale` of the display's size, rounded up. It is write-only,
 * and all of it must be written. A terminal ignores `scale`. */
bool display_begin_frame(struct display *display, int scale, struct surface *frame,
                         struct error *error);

/* Shows the frame. Only a terminal shows `labels`, which may be NULL. */
bool display_end_frame(struct display *display, const struct labels *labels, struct error *error);

/* Says that frames miss the refresh rate, and will be drawn at `scale` from now on. Unless its
 * hardware can enlarge those, a display above 1080p then changes to a smaller mode. */
void display_notice_slow_frames(struct display *display, int scale);
