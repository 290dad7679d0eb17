#include "platform/display/survey.h"

#include "platform/display/drm/mode.h"
#include "platform/display/drm/output.h"
#include "platform/display/drm/rotation.h"
#include "platform/display/fbdev/layout.h"
#include "platform/display/nodes.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

static void survey_connector(struct survey_connector *entry, int fd,
                             const drmModeConnector *connector) {
    drm_connector_name(connector, entry->name);
    const drmModeModeInfo *mode = drm_mode_choose(connector, &(struct display_options){0});
    entry->has_monitor = drm_connector_has_monitor(connector) && mode != NULL;
    if (entry->has_monitor) {
        entry->width = mode->hdisplay;
        entry->height = mode->vdisplay;
        entry->hz = drm_mode_hz(mode);
        entry->rotate = drm_rotation_of_panel(fd, connector->connector_id);
    }
}

static void survey_card(struct survey_card *card, int fd) {
    drmVersion *version = drmGetVersion(fd);
    if (version != NULL) {
        snprintf(card->driver, sizeof card->driver, "%s", version->name);
        drmFreeVersion(version);
    }
    drmModeRes *resources = drmModeGetResources(fd);
    if (resources == NULL) {
        return;
    }
    card->is_held = !drmIsMaster(fd); /* whoever opens a free card becomes its master */
    for (int i = 0; i < resources->count_connectors && i < SURVEY_MAX_CONNECTORS; i++) {
        drmModeConnector *connector = drmModeGetConnectorCurrent(fd, resources->connectors[i]);
        if (connector != NULL) {
            survey_connector(&card->connectors[card->connector_count++], fd, connector);
            drmModeFreeConnector(connector);
        }
    }
    drmModeFreeResources(resources);
}

static void survey_framebuffer(struct survey_framebuffer *framebuffer, int fd) {
    struct fbdev_layout layout;
    if (fbdev_layout_read(&layout, fd)) {
        memcpy(framebuffer->driver, layout.fixed.id, sizeof layout.fixed.id);
        framebuffer->width = layout.variable.xres;
        framebuffer->height = layout.variable.yres;
        framebuffer->bits_per_pixel = layout.variable.bits_per_pixel;
        framebuffer->is_usable = fbdev_layout_is_usable(&layout);
    }
}

/* For writing too, since the question is whether the game could. */
static int open_noting(const char *path, char noted_path[SURVEY_PATH_BYTES], int *noted_errno) {
    snprintf(noted_path, SURVEY_PATH_BYTES, "%s", path);
    int fd = node_open(path, O_RDWR);
    *noted_errno = fd < 0 ? errno : 0;
    return fd;
}

void display_survey_take(struct display_survey *survey, const char *device_folder) {
    *survey = (struct display_survey){0};
    glob_t nodes = nodes_list(device_folder, NODES_DRM);
    for (size_t i = 0; i < nodes.gl_pathc && i < SURVEY_MAX_DEVICES; i++) {
        struct survey_card *card = &survey->cards[survey->card_count++];
        int fd = open_noting(nodes.gl_pathv[i], card->path, &card->open_errno);
        if (fd >= 0) {
            survey_card(card, fd);
            close(fd);
        }
    }
    globfree(&nodes);

    nodes = nodes_list(device_folder, NODES_FBDEV);
    for (size_t i = 0; i < nodes.gl_pathc && i < SURVEY_MAX_DEVICES; i++) {
        struct survey_framebuffer *entry = &survey->framebuffers[survey->framebuffer_count++];
        int fd = open_noting(nodes.gl_pathv[i], entry->path, &entry->open_errno);
        if (fd >= 0) {
            survey_framebuffer(entry, fd);
            close(fd);
        }
    }
    globfree(&nodes);
}
