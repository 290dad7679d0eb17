/* The fake's buffers, modesets and flips. A buffer's memory is a part of the card's file. */
#include "fake_drm.h"

#include <check.h>
#include <drm_fourcc.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

enum {
    BUFFER_SPACING = 16 << 20,
    PITCH_ALIGNMENT = 256,
};

struct request {
    uint32_t plane_id;
    uint64_t values[FAKE_PROPERTY_END];
};

static int refuse(int problem) {
    errno = problem;
    return -problem;
}

int drmIsMaster(int fd) {
    const struct fake_card *card = fake_card_of(fd);
    return !card->is_held && !card->dropped_master;
}

int drmSetMaster(int fd) {
    struct fake_card *card = fake_card_of(fd);
    card->dropped_master = card->is_held;
    return card->is_held ? refuse(EBUSY) : 0;
}

int drmDropMaster(int fd) {
    fake_card_of(fd)->dropped_master = true;
    return 0;
}

int drmSetClientCap(int fd, uint64_t capability, uint64_t value) {
    struct fake_card *card = fake_card_of(fd);
    card->is_atomic |= capability == DRM_CLIENT_CAP_ATOMIC && value == 1;
    card->shows_all_planes |= capability == DRM_CLIENT_CAP_UNIVERSAL_PLANES || card->is_atomic;
    return 0;
}

static int create_dumb(int fd, struct drm_mode_create_dumb *dumb) {
    struct fake_card *card = fake_card_of(fd);
    ck_assert_int_eq(dumb->flags, 0);
    ck_assert_int_eq(ftruncate(fd, FAKE_BUFFERS * BUFFER_SPACING), 0);
    dumb->pitch = (dumb->width * dumb->bpp / 8 / PITCH_ALIGNMENT + 1) * PITCH_ALIGNMENT;
    dumb->size = (uint64_t)dumb->pitch * dumb->height;
    for (int i = 0; i < FAKE_BUFFERS && dumb->size <= BUFFER_SPACING; i++) {
        if (!card->buffers[i].exists) {
            card->buffers[i] = (struct fake_buffer){true,         false,     dumb->width,
                                                    dumb->height, dumb->bpp, dumb->pitch};
            dumb->handle = i + 1;
            return 0;
        }
    }
    return refuse(ENOMEM);
}

static int map_dumb(int fd, struct drm_mode_map_dumb *map) {
    map->offset = (uint64_t)(map->handle - 1) * BUFFER_SPACING;
    return fake_card_of(fd)->buffers[map->handle - 1].exists ? 0 : refuse(ENOENT);
}

static int destroy_dumb(int fd, const struct drm_mode_destroy_dumb *dumb) {
    struct fake_buffer *buffer = &fake_card_of(fd)->buffers[dumb->handle - 1];
    ck_assert(buffer->exists && !buffer->has_fb);
    buffer->exists = false;
    return 0;
}

int drmIoctl(int fd, unsigned long request, void *arg) {
    if (request == DRM_IOCTL_MODE_CREATE_DUMB) {
        return create_dumb(fd, arg);
    }
    if (request == DRM_IOCTL_MODE_MAP_DUMB) {
        return map_dumb(fd, arg);
    }
    ck_assert_uint_eq(request, DRM_IOCTL_MODE_DESTROY_DUMB);
    return destroy_dumb(fd, arg);
}

int drmModeAddFB2(int fd, uint32_t width, uint32_t height, uint32_t pixel_format,
                  const uint32_t bo_handles[4], const uint32_t pitches[4],
                  const uint32_t offsets[4], uint32_t *buf_id, uint32_t flags) {
    struct fake_card *card = fake_card_of(fd);
    struct fake_buffer *buffer = &card->buffers[bo_handles[0] - 1];
    ck_assert(width == buffer->width && height == buffer->height && pitches[0] == buffer->pitch);
    ck_assert(offsets[0] == 0 && flags == 0);
    ck_assert(pixel_format == (buffer->bits == 16 ? DRM_FORMAT_RGB565 : DRM_FORMAT_XRGB8888));
    if (card->only_rgb565 && pixel_format != DRM_FORMAT_RGB565) {
        return refuse(EINVAL);
    }
    buffer->has_fb = true;
    *buf_id = FAKE_FB_ID + bo_handles[0] - 1;
    return 0;
}

int drmModeRmFB(int fd, uint32_t bufferId) {
    struct fake_card *card = fake_card_of(fd);
    for (struct fake_crtc *crtc = card->crtcs; crtc < card->crtcs + FAKE_CRTCS; crtc++) {
        ck_assert_msg(crtc->next_fb_id != bufferId, "freed a buffer that a flip is waiting for");
        if (crtc->fb_id == bufferId) {
            crtc->fb_id = 0; /* the monitor goes dark */
        }
    }
    card->buffers[bufferId - FAKE_FB_ID].has_fb = false;
    return 0;
}

static bool covers(const struct fake_card *card, uint32_t fb_id, uint64_t width, uint64_t height) {
    if (fb_id == FAKE_TEXT_FB) {
        return true;
    }
    const struct fake_buffer *buffer = &card->buffers[fb_id - FAKE_FB_ID];
    return buffer->has_fb && width <= buffer->width && height <= buffer->height;
}

int drmModeSetCrtc(int fd, uint32_t crtcId, uint32_t bufferId, uint32_t x, uint32_t y,
                   uint32_t *connectors, int count, drmModeModeInfoPtr mode) {
    struct fake_card *card = fake_card_of(fd);
    struct fake_crtc *crtc = &card->crtcs[crtcId - FAKE_CRTC_ID];
    if (!drmIsMaster(fd) || card->modeset_errno != 0) {
        return refuse(drmIsMaster(fd) ? card->modeset_errno : EACCES);
    }
    if ((mode == NULL) != (count == 0)) {
        return refuse(EINVAL);
    }
    if (mode != NULL) {
        const struct fake_connector *connector = &card->connectors[*connectors - FAKE_CONNECTOR_ID];
        if (!(connector->possible_crtcs >> (crtcId - FAKE_CRTC_ID) & 1)) {
            return refuse(EINVAL);
        }
        if (!covers(card, bufferId, x + mode->hdisplay, y + mode->vdisplay)) {
            return refuse(ENOSPC);
        }
        crtc->connector_id = *connectors;
        crtc->mode = *mode;
        crtc->source_width = mode->hdisplay;
        crtc->source_height = mode->vdisplay;
    }
    ck_assert_msg(crtc->next_fb_id == 0 || bufferId != FAKE_TEXT_FB, "left in mid-flip");
    crtc->fb_id = bufferId;
    card->modesets++;
    return 0;
}

static int queue_flip(struct fake_card *card, struct fake_crtc *crtc, uint32_t fb_id, void *data) {
    if (crtc->next_fb_id != 0) {
        return refuse(EBUSY);
    }
    ck_assert_msg(fb_id != crtc->fb_id, "drew into the buffer on the monitor");
    if (!card->loses_flips) {
        crtc->next_fb_id = fb_id;
        crtc->flip_data = data;
    }
    card->flips++;
    return 0;
}

int drmModePageFlip(int fd, uint32_t crtc_id, uint32_t fb_id, uint32_t flags, void *user_data) {
    struct fake_card *card = fake_card_of(fd);
    struct fake_crtc *crtc = &card->crtcs[crtc_id - FAKE_CRTC_ID];
    ck_assert_int_eq(flags, DRM_MODE_PAGE_FLIP_EVENT);
    if (!drmIsMaster(fd) || card->flip_errno != 0) {
        return refuse(drmIsMaster(fd) ? card->flip_errno : EACCES);
    }
    if (crtc->fb_id == 0 || !covers(card, fb_id, crtc->source_width, crtc->source_height)) {
        return refuse(crtc->fb_id == 0 ? EBUSY : ENOSPC);
    }
    return queue_flip(card, crtc, fb_id, user_data);
}

/* Reading events is also when the vblank comes. */
int drmHandleEvent(int fd, drmEventContextPtr evctx) {
    struct fake_card *card = fake_card_of(fd);
    ck_assert_msg(fcntl(fd, F_GETFL) & O_NONBLOCK, "reading no event would block");
    for (struct fake_crtc *crtc = card->crtcs; crtc < card->crtcs + FAKE_CRTCS; crtc++) {
        if (crtc->next_fb_id != 0) {
            crtc->fb_id = crtc->next_fb_id;
            crtc->next_fb_id = 0;
            evctx->page_flip_handler(fd, 0, 0, 0, crtc->flip_data);
        }
    }
    return 0;
}

int drmModeObjectSetProperty(int fd, uint32_t object_id, uint32_t object_type, uint32_t property_id,
                             uint64_t value) {
    ck_assert(object_type == DRM_MODE_OBJECT_PLANE && property_id == FAKE_ROTATION);
    if (!drmIsMaster(fd) || __builtin_popcountll(value & DRM_MODE_ROTATE_MASK) != 1) {
        return refuse(drmIsMaster(fd) ? EINVAL : EACCES);
    }
    fake_card_of(fd)->crtcs[object_id - FAKE_PLANE_ID].rotation = value;
    return 0;
}

drmModeAtomicReqPtr drmModeAtomicAlloc(void) {
    void *request = calloc(1, sizeof(struct request));
    return request;
}

void drmModeAtomicFree(drmModeAtomicReqPtr req) {
    free(req);
}

int drmModeAtomicAddProperty(drmModeAtomicReqPtr req, uint32_t object_id, uint32_t property_id,
                             uint64_t value) {
    struct request *request = (struct request *)req;
    request->plane_id = object_id;
    request->values[property_id] = value;
    return 1;
}

int drmModeAtomicCommit(int fd, drmModeAtomicReqPtr req, uint32_t flags, void *user_data) {
    struct fake_card *card = fake_card_of(fd);
    const struct request *request = (const struct request *)req;
    struct fake_crtc *crtc = &card->crtcs[request->plane_id - FAKE_PLANE_ID];
    uint64_t width = request->values[FAKE_SRC_W] >> 16;
    uint64_t height = request->values[FAKE_SRC_H] >> 16;
    bool scales = width != crtc->mode.hdisplay || height != crtc->mode.vdisplay;
    bool is_test = flags & DRM_MODE_ATOMIC_TEST_ONLY;
    if (!drmIsMaster(fd)) {
        return refuse(EACCES);
    }
    if (!card->is_atomic || (is_test && (flags & DRM_MODE_PAGE_FLIP_EVENT)) || width == 0 ||
        !covers(card, request->values[FAKE_FB], width, height)) {
        return refuse(EINVAL);
    }
    card->test_commits += is_test;
    if (scales && !card->can_scale) {
        return refuse(ERANGE);
    }
    if (is_test || card->commit_errno != 0) {
        return is_test ? 0 : refuse(card->commit_errno);
    }
    ck_assert_int_eq(flags, DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT);
    card->commits++;
    crtc->source_width = width;
    crtc->source_height = height;
    crtc->filter = request->values[FAKE_FILTER];
    return queue_flip(card, crtc, request->values[FAKE_FB], user_data);
}

uint32_t fake_drm_pixel(const struct fake_card *card, int crtc_index, int x, int y) {
    const struct fake_crtc *crtc = &card->crtcs[crtc_index];
    uint32_t index = crtc->fb_id - FAKE_FB_ID;
    ck_assert_msg(index < FAKE_BUFFERS, "the game is not on the monitor");
    const struct fake_buffer *buffer = &card->buffers[index];
    off_t column = x * crtc->source_width / crtc->mode.hdisplay;
    off_t row = y * crtc->source_height / crtc->mode.vdisplay;
    off_t offset = index * BUFFER_SPACING + row * buffer->pitch + column * buffer->bits / 8;
    uint32_t pixel = 0;
    int fd = open(card->path, O_RDONLY);
    ck_assert_int_gt(pread(fd, &pixel, buffer->bits / 8, offset), 0);
    close(fd);
    return pixel;
}
