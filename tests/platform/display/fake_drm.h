/* Stands in for libdrm and the kernel behind it. A call that a kernel would refuse is refused with
 * the same errno; one that it would carry out to the user's harm fails the test. */
#pragma once

#include <stdbool.h>
#include <xf86drmMode.h>

enum {
    FAKE_CARDS = 3,
    FAKE_CONNECTORS = 3,
    FAKE_CRTCS = 2,
    FAKE_MODES = 8,
    FAKE_BUFFERS = 4,
    FAKE_TEXT_FB = 999, /* the text console's framebuffer */
};

/* An object's ID is one of these plus its index. CRTC i has primary plane i. */
enum {
    FAKE_CONNECTOR_ID = 100,
    FAKE_ENCODER_ID = 200,
    FAKE_CRTC_ID = 300,
    FAKE_PLANE_ID = 400,
    FAKE_OVERLAY_ID = 450,
    FAKE_FB_ID = 500,
};

enum fake_property {
    FAKE_ORIENTATION = 1,
    FAKE_TYPE,
    FAKE_ROTATION,
    FAKE_FILTER,
    FAKE_FB,
    FAKE_SRC_W,
    FAKE_SRC_H,
    FAKE_PROPERTY_END,
};

struct fake_connector {
    uint32_t type; /* 0 ends the list */
    drmModeConnection connection;
    drmModeModeInfo modes[FAKE_MODES]; /* a zero width ends the list */
    uint32_t possible_crtcs, crtc_id;
    int orientation; /* as the kernel numbers them: normal, upside down, left up, right up */
};

struct fake_buffer {
    bool exists, has_fb;
    uint32_t width, height, bits, pitch;
};

struct fake_crtc {
    uint32_t fb_id, connector_id;
    drmModeModeInfo mode;
    uint32_t source_width, source_height;
    uint64_t rotation, filter;
    uint32_t next_fb_id; /* of a flip in flight */
    void *flip_data;
};

struct fake_card {
    char path[32];
    struct fake_connector connectors[FAKE_CONNECTORS];
    struct fake_crtc crtcs[FAKE_CRTCS];
    struct fake_buffer buffers[FAKE_BUFFERS];

    /* What sort of driver it is, and what is going wrong. */
    bool only_renders, only_rgb565, can_scale, is_held, loses_flips;
    int flip_errno, modeset_errno, commit_errno;

    bool dropped_master, shows_all_planes, is_atomic;
    int modesets, flips, commits, test_commits, probes, allocating_calls;
};

/* Adds dri/cardN to the working directory, with the text console on a small HDMI monitor. */
struct fake_card *fake_drm_add_card(void);
void fake_drm_reset(void);

drmModeModeInfo fake_mode(int width, int height, int hz);

/* What the monitor on this CRTC shows at a point, in the buffer's own format. */
uint32_t fake_drm_pixel(const struct fake_card *card, int crtc_index, int x, int y);

/* Sends a kernel uevent from this subsystem. */
void fake_drm_announce(const char *subsystem);

/* For the fake's own files. */
struct fake_card *fake_card_of(int fd);
