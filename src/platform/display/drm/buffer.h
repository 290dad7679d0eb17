/* A dumb buffer: mapped, and known to the card as a framebuffer. */
#pragma once

#include "platform/display/scanout.h"

#include <stdbool.h>

struct drm_buffer {
    struct scanout scanout;
    uint32_t handle, fb_id;
    uint64_t size;
    bool awaits_flip;
};

/* Black. `fourcc` is DRM_FORMAT_XRGB8888 or DRM_FORMAT_RGB565. On failure errno says why, and the
 * buffer must still be destroyed. */
bool drm_buffer_create(struct drm_buffer *buffer, int fd, int width, int height, uint32_t fourcc);

void drm_buffer_clear(const struct drm_buffer *buffer);

/* Harmless on a zeroed buffer, and leaves one. */
void drm_buffer_destroy(struct drm_buffer *buffer, int fd);
