#include "platform/display/drm/buffer.h"

#include <drm_fourcc.h>
#include <string.h>
#include <sys/mman.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

bool drm_buffer_create(struct drm_buffer *buffer, int fd, int width, int height, uint32_t fourcc) {
    struct pixel_format format =
        fourcc == DRM_FORMAT_RGB565 ? pixel_format_rgb565 : pixel_format_xrgb8888;
    *buffer = (struct drm_buffer){0};
    /* libdrm wraps these three requests only from 2.4.114. */
    struct drm_mode_create_dumb dumb = {.width = width, .height = height, .bpp = 8 * format.bytes};
    if (drmIoctl(fd, DRM_IOCTL_MODE_CREATE_DUMB, &dumb) != 0) {
        return false;
    }
    buffer->handle = dumb.handle;
    buffer->size = dumb.size;
    struct drm_mode_map_dumb map = {.handle = dumb.handle};
    if (drmModeAddFB2(fd, width, height, fourcc, (uint32_t[4]){dumb.handle},
                      (uint32_t[4]){dumb.pitch}, (uint32_t[4]){0}, &buffer->fb_id, 0) != 0 ||
        drmIoctl(fd, DRM_IOCTL_MODE_MAP_DUMB, &map) != 0) {
        return false;
    }
    void *bytes = mmap(NULL, buffer->size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, map.offset);
    if (bytes == MAP_FAILED) {
        return false;
    }
    buffer->scanout = (struct scanout){bytes, width, height, dumb.pitch, format};
    drm_buffer_clear(buffer); /* video memory may still hold another program's picture */
    return true;
}

void drm_buffer_clear(const struct drm_buffer *buffer) {
    memset(buffer->scanout.bytes, 0, buffer->size);
}

void drm_buffer_destroy(struct drm_buffer *buffer, int fd) {
    if (buffer->scanout.bytes != NULL) {
        munmap(buffer->scanout.bytes, buffer->size);
    }
    if (buffer->fb_id != 0) {
        drmModeRmFB(fd, buffer->fb_id);
    }
    if (buffer->handle != 0) {
        drmIoctl(fd, DRM_IOCTL_MODE_DESTROY_DUMB, &(struct drm_mode_destroy_dumb){buffer->handle});
    }
    *buffer = (struct drm_buffer){0};
}
