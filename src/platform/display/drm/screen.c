#include "platform/display/drm/screen.h"

#include "base/array.h"
#include "base/clock.h"
#include "platform/display/drm/plane.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <string.h>
#include <xf86drm.h>

enum {
    FLIP_TIMEOUT_MS = 500,
    MAX_LOST_FLIPS = 3, /* after which every frame is shown by setting the mode */
};

static int set_mode(struct drm_screen *screen, int buffer) {
    struct drm_output *output = &screen->output;
    if (drmModeSetCrtc(screen->fd, output->crtc_id, screen->buffers[buffer].fb_id, 0, 0,
                       &output->connector_id, 1, &output->mode) != 0) {
        return errno;
    }
    screen->front = buffer;
    screen->plane_scale = 1;
    return 0;
}

static void forget_flips(struct drm_screen *screen) {
    screen->buffers[0].awaits_flip = false;
    screen->buffers[1].awaits_flip = false;
}

int drm_screen_show_game(struct drm_screen *screen) {
    forget_flips(screen);
    if (screen->plane_scale > 1) {
        drm_buffer_clear(&screen->buffers[screen->front]); /* it would show unstretched */
    }
    int problem = set_mode(screen, screen->front);
    if (problem == 0) {
        /* The text console turns upside-down panels in hardware, and that outlives a modeset. */
        uint64_t old = drm_plane_swap_rotation(screen->fd, screen->plane_id, DRM_MODE_ROTATE_0);
        screen->text_rotation = screen->text_rotation != 0 ? screen->text_rotation : old;
    }
    return problem;
}

static void destroy_buffers(struct drm_screen *screen) {
    drm_buffer_destroy(&screen->buffers[0], screen->fd);
    drm_buffer_destroy(&screen->buffers[1], screen->fd);
}

static int start_in_format(struct drm_screen *screen, uint32_t fourcc) {
    const drmModeModeInfo *mode = &screen->output.mode;
    for (int i = 0; i < ARRAY_LENGTH(screen->buffers); i++) {
        if (!drm_buffer_create(&screen->buffers[i], screen->fd, mode->hdisplay, mode->vdisplay,
                               fourcc)) {
            return errno;
        }
    }
    return drm_screen_show_game(screen);
}

int drm_screen_start(struct drm_screen *screen, const struct drm_output *output) {
    *screen = (struct drm_screen){
        .fd = screen->fd,
        .output = *output,
        .plane_id = drm_plane_find_primary(screen->fd, output->crtc_index),
        .text_crtc = drmModeGetCrtc(screen->fd, output->crtc_id),
    };
    /* Trying is the only sure test: a driver may refuse the memory, the format or the modeset. */
    int problem = start_in_format(screen, DRM_FORMAT_XRGB8888);
    if (problem != 0 && problem != EACCES) {
        destroy_buffers(screen);
        problem = start_in_format(screen, DRM_FORMAT_RGB565);
    }
    if (problem != 0) {
        drm_screen_stop(screen);
    }
    return problem;
}

void drm_screen_stop(struct drm_screen *screen) {
    destroy_buffers(screen);
    drmModeFreeCrtc(screen->text_crtc);
    screen->text_crtc = NULL;
}

static void on_flip(int fd, unsigned frame, unsigned seconds, unsigned microseconds, void *buffer) {
    (void)fd, (void)frame, (void)seconds, (void)microseconds;
    ((struct drm_buffer *)buffer)->awaits_flip = false;
}

void drm_screen_read_events(struct drm_screen *screen) {
    bool was_flipping = drm_screen_is_flipping(screen);
    drmHandleEvent(screen->fd, &(drmEventContext){.version = 2, .page_flip_handler = on_flip});
    if (was_flipping && !drm_screen_is_flipping(screen)) {
        screen->lost_flips = 0;
    }
}

static void finish_flip(struct drm_screen *screen) {
    while (drm_screen_is_flipping(screen)) {
        int left_ms = clock_ms_until(screen->flip_deadline_ns);
        if (left_ms <= 0) {
            forget_flips(screen);
        } else if (poll(&(struct pollfd){.fd = screen->fd, .events = POLLIN}, 1, left_ms) > 0) {
            drm_screen_read_events(screen);
        }
    }
}

void drm_screen_show_text(struct drm_screen *screen) {
    finish_flip(screen);
    drmModeCrtc *text = screen->text_crtc;
    if (text == NULL) {
        return;
    }
    if (text->mode_valid && text->buffer_id != 0) {
        drmModeSetCrtc(screen->fd, text->crtc_id, text->buffer_id, text->x, text->y,
                       &screen->output.connector_id, 1, &text->mode);
    } else {
        drmModeSetCrtc(screen->fd, text->crtc_id, 0, 0, 0, NULL, 0, NULL);
    }
    drm_plane_swap_rotation(screen->fd, screen->plane_id, screen->text_rotation);
}

struct text_scanout drm_screen_text_scanout(const struct drm_screen *screen) {
    const drmModeCrtc *text = screen->text_crtc;
    if (text == NULL || !text->mode_valid) {
        return (struct text_scanout){0};
    }
    struct text_scanout scanout = {.crtc_id = text->crtc_id,
                                   .connector_id = screen->output.connector_id,
                                   .fb_id = text->buffer_id,
                                   .x = text->x,
                                   .y = text->y,
                                   .plane_id = screen->plane_id,
                                   .plane_rotation = screen->text_rotation};
    memcpy(scanout.mode, &text->mode, sizeof scanout.mode);
    return scanout;
}

static int queue_flip(struct drm_screen *screen, int plane_scale) {
    struct drm_buffer *back = drm_screen_back(screen);
    if (screen->lost_flips >= MAX_LOST_FLIPS) {
        return ETIMEDOUT;
    }
    if (plane_scale != screen->plane_scale) {
        return -drm_plane_stretch(screen->fd, screen->plane_id, back, plane_scale,
                                  DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT);
    }
    return -drmModePageFlip(screen->fd, screen->output.crtc_id, back->fb_id,
                            DRM_MODE_PAGE_FLIP_EVENT, back);
}

int drm_screen_flip(struct drm_screen *screen, int plane_scale) {
    int problem = queue_flip(screen, plane_scale);
    if (problem != 0) {
        /* Setting the mode shows a frame on any driver, but cannot stretch it. */
        return plane_scale == 1 ? set_mode(screen, !screen->front) : problem;
    }
    drm_screen_back(screen)->awaits_flip = true;
    screen->front = !screen->front;
    screen->plane_scale = plane_scale;
    screen->flip_deadline_ns = clock_now_ns() + FLIP_TIMEOUT_MS * NS_PER_MS;
    return 0;
}
