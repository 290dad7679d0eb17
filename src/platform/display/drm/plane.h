/* A CRTC's primary plane, which on some hardware enlarges a picture for free. */
#pragma once

#include "platform/display/drm/buffer.h"

/* 0 when the driver shows none. */
uint32_t drm_plane_find_primary(int fd, int crtc_index);

/* Sets the plane's "rotation" bits, if it has any, and returns what they were. */
uint64_t drm_plane_swap_rotation(int fd, uint32_t plane_id, uint64_t rotation);

/* Whether the driver would really show drm_plane_stretch(). It changes nothing on the screen. */
bool drm_plane_can_stretch(int fd, uint32_t plane_id, struct drm_buffer *buffer, int scale);

/* Stretches the top-left 1/`scale` of the buffer over the screen, by an atomic commit with these
 * DRM_MODE_ `flags`. Ordinary page flips keep the stretch; setting a mode ends it. Returns 0 or a
 * negative errno. */
int drm_plane_stretch(int fd, uint32_t plane_id, struct drm_buffer *buffer, int scale,
                      uint32_t flags);
