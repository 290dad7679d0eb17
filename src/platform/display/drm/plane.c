#include "platform/display/drm/plane.h"

#include "platform/display.h"
#include "platform/display/drm/property.h"

#include <errno.h>
#include <string.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

static struct drm_property plane_property(int fd, uint32_t plane_id, const char *name) {
    return drm_property_find(fd, plane_id, DRM_MODE_OBJECT_PLANE, name);
}

static bool is_primary_of(int fd, uint32_t plane_id, int crtc_index) {
    drmModePlane *plane = drmModeGetPlane(fd, plane_id);
    bool can_serve = plane != NULL && (plane->possible_crtcs >> crtc_index & 1);
    drmModeFreePlane(plane);
    return can_serve && plane_property(fd, plane_id, "type").value == DRM_PLANE_TYPE_PRIMARY;
}

uint32_t drm_plane_find_primary(int fd, int crtc_index) {
    drmSetClientCap(fd, DRM_CLIENT_CAP_UNIVERSAL_PLANES, 1);
    drmModePlaneRes *planes = drmModeGetPlaneResources(fd);
    uint32_t found = 0;
    for (uint32_t i = 0; planes != NULL && i < planes->count_planes && found == 0; i++) {
        if (is_primary_of(fd, planes->planes[i], crtc_index)) {
            found = planes->planes[i];
        }
    }
    drmModeFreePlaneResources(planes);
    return found;
}

uint64_t drm_plane_swap_rotation(int fd, uint32_t plane_id, uint64_t rotation) {
    struct drm_property old = plane_property(fd, plane_id, "rotation");
    if (old.id != 0 && old.value != rotation) {
        drmModeObjectSetProperty(fd, plane_id, DRM_MODE_OBJECT_PLANE, old.id, rotation);
    }
    return old.value;
}

static bool add_property(drmModeAtomicReq *request, int fd, uint32_t plane_id, const char *name,
                         uint64_t value) {
    uint32_t id = plane_property(fd, plane_id, name).id;
    return id != 0 && drmModeAtomicAddProperty(request, plane_id, id, value) >= 0;
}

static void ask_for_sharp_pixels(drmModeAtomicReq *request, int fd, uint32_t plane_id) {
    struct drm_property filter = plane_property(fd, plane_id, "SCALING_FILTER");
    uint64_t nearest;
    if (drm_property_find_choice(fd, filter, "Nearest Neighbor", &nearest)) {
        drmModeAtomicAddProperty(request, plane_id, filter.id, nearest);
    }
}

int drm_plane_stretch(int fd, uint32_t plane_id, struct drm_buffer *buffer, int scale,
                      uint32_t flags) {
    if (drmSetClientCap(fd, DRM_CLIENT_CAP_ATOMIC, 1) != 0) {
        return -EOPNOTSUPP;
    }
    drmModeAtomicReq *request = drmModeAtomicAlloc();
    uint64_t width = side_at_scale(buffer->scanout.width, scale);
    uint64_t height = side_at_scale(buffer->scanout.height, scale);
    int result = -EOPNOTSUPP;
    if (add_property(request, fd, plane_id, "FB_ID", buffer->fb_id) &&
        add_property(request, fd, plane_id, "SRC_W", width << 16) && /* 16.16 fixed point */
        add_property(request, fd, plane_id, "SRC_H", height << 16)) {
        ask_for_sharp_pixels(request, fd, plane_id);
        result = drmModeAtomicCommit(fd, request, flags, buffer);
    }
    drmModeAtomicFree(request);
    return result;
}

/* qxl passes any test, and then shows the source at its own size. */
bool drm_plane_can_stretch(int fd, uint32_t plane_id, struct drm_buffer *buffer, int scale) {
    drmVersion *version = drmGetVersion(fd);
    bool ignores_scaling = version != NULL && strcmp(version->name, "qxl") == 0;
    drmFreeVersion(version);
    return !ignores_scaling &&
           drm_plane_stretch(fd, plane_id, buffer, scale, DRM_MODE_ATOMIC_TEST_ONLY) == 0;
}
