#include "platform/display/recovery.h"

#include "platform/display/drm/plane.h"
#include "platform/display/fbdev/layout.h"

#include <assert.h>
#include <fcntl.h>
#include <glob.h>
#include <string.h>
#include <unistd.h>
#include <xf86drmMode.h>

static_assert(sizeof((struct text_scanout){0}.mode) == sizeof(drmModeModeInfo),
              "a mode is copied whole");

/* Whoever opens a free card becomes its master. */
static void show_text_scanout(const char *card, struct text_scanout text) {
    int fd = text.fb_id != 0 ? open(card, O_RDWR) : -1;
    if (fd < 0) {
        return;
    }
    drmModeModeInfo mode;
    memcpy(&mode, text.mode, sizeof mode);
    mode.flags &= ~DRM_MODE_FLAG_PIC_AR_MASK; /* refused from a client that has not asked for it */
    if (drmModeSetCrtc(fd, text.crtc_id, text.fb_id, text.x, text.y, &text.connector_id, 1,
                       &mode) == 0) {
        drm_plane_swap_rotation(fd, text.plane_id, text.plane_rotation);
    }
    close(fd);
}

/* The kernel does this by itself only when the last program closes the card. The console knows best
 * what to show, but logind lends a user the card without its framebuffer. */
void recovery_restore_card(const struct display_recovery *recovery) {
    glob_t nodes = {0};
    glob("/dev/fb[0-9]*", 0, NULL, &nodes);
    bool has_repainted = false;
    for (size_t i = 0; i < nodes.gl_pathc; i++) {
        int fd = open(nodes.gl_pathv[i], O_RDWR);
        if (fd >= 0) {
            has_repainted |= fbdev_layout_apply_again(fd);
            close(fd);
        }
    }
    globfree(&nodes);
    if (!has_repainted) {
        show_text_scanout(recovery->node, recovery->text);
    }
}

/* The console paints only whole character cells, hence the wiping. */
void recovery_restore_framebuffer(const struct display_recovery *recovery) {
    static const char black[4096];
    int fd = open(recovery->node, O_RDWR);
    if (fd < 0) {
        return;
    }
    struct fbdev_layout layout;
    if (fbdev_layout_read(&layout, fd)) {
        size_t wiped = 0;
        while (wiped < layout.fixed.smem_len && write(fd, black, sizeof black) > 0) {
            wiped += sizeof black;
        }
        fbdev_layout_apply_again(fd);
    }
    close(fd);
}
