#include "platform/display/drm_buffer.h"

#include <drm_fourcc.h>
#include <string.h>
#include <sys/mman.h>
#include <xf86drmMode.h>

bool drm_buffer_create(struct drm_buffer *buffer, int fd, int width, int height, uint32_t fourcc) {
    struct pixel_format format =
        fourcc == DRM_FORMAT_RGB565 ? pixel_format_rgb565 : pixel_format_xrgb8888;
    *buffer = (struct drm_buffer){0};
    uint32_t pitch;
    uint64_t map_offset;
    if (drmModeCreateDumbBuffer(fd, width, height, 8 * format.bytes, 0, &buffer->handle, &pitch,
                                &buffer->size) != 0 ||
        drmModeAddFB2(fd, width, height, fourcc, (uint32_t[4]){buffer->handle},
                      (uint32_t[4]){pitch}, (uint32_t[4]){0}, &buffer->fb_id, 0) != 0 ||
        drmModeMapDumbBuffer(fd, buffer->handle, &map_offset) != 0) {
        return false;
    }
    void *bytes = mmap(NULL, buffer->size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, map_offset);
    if (bytes == MAP_FAILED) {
        return false;
    }
    buffer->scanout = (struct scanout){bytes, width, height, pitch, format};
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
        drmModeDestroyDumbBuffer(fd, buffer->handle);
    }
    *buffer = (struct drm_buffer){0};
}
