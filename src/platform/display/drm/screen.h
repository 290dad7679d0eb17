/* One output being driven: two buffers, and getting each in turn on to the monitor. */
#pragma once

#include "platform/display/drm/buffer.h"
#include "platform/display/drm/output.h"

/* Start it zeroed but for `fd`. Functions that return int give 0 or an errno. */
struct drm_screen {
    int fd;
    struct drm_output output;
    uint32_t plane_id;
    drmModeCrtc *text_crtc; /* as the text console had it */
    uint64_t text_rotation;
    struct drm_buffer buffers[2];
    int front; /* the buffer last sent to the monitor */
    int plane_scale;
    int64_t flip_deadline_ns;
    int lost_flips; /* in a row */
};

/* Makes buffers and shows black. On failure the screen is left stopped. */
int drm_screen_start(struct drm_screen *screen, const struct drm_output *output);

/* Frees the buffers. Harmless when stopped. */
void drm_screen_stop(struct drm_screen *screen);

/* Sets the mode again, showing the last frame. It gives up on any flip in flight. */
int drm_screen_show_game(struct drm_screen *screen);

/* Waits, for a bounded time, for the last flip, and puts back what was on the monitor before. */
void drm_screen_show_text(struct drm_screen *screen);

/* What drm_screen_show_text() would put back. */
struct text_scanout drm_screen_text_scanout(const struct drm_screen *screen);

static inline struct drm_buffer *drm_screen_back(struct drm_screen *screen) {
    return &screen->buffers[!screen->front];
}

static inline bool drm_screen_is_flipping(const struct drm_screen *screen) {
    return screen->buffers[screen->front].awaits_flip;
}

static inline bool drm_screen_is_started(const struct drm_screen *screen) {
    return screen->buffers[0].fb_id != 0;
}

/* Shows the top-left 1/`plane_scale` of the back buffer. */
int drm_screen_flip(struct drm_screen *screen, int plane_scale);

void drm_screen_read_events(struct drm_screen *screen);
