#include "platform/display/drm/output.h"

#include "platform/display/backend.h"
#include "platform/display/drm/mode.h"
#include "platform/display/drm/property.h"

#include <stdio.h>
#include <strings.h>

void drm_connector_name(const drmModeConnector *connector, char name[DRM_CONNECTOR_NAME_BYTES]) {
    const char *type = drmModeGetConnectorTypeName(connector->connector_type);
    snprintf(name, DRM_CONNECTOR_NAME_BYTES, "%s-%u", type != NULL ? type : "Unknown",
             connector->connector_type_id);
}

bool drm_connector_has_monitor(const drmModeConnector *connector) {
    return connector->connection != DRM_MODE_DISCONNECTED && connector->count_modes > 0;
}

/* 0 for a connector that will not do. */
static int rank_connector(int fd, const drmModeConnector *connector,
                          const struct display_options *options, uint32_t favourite_id) {
    char name[DRM_CONNECTOR_NAME_BYTES];
    drm_connector_name(connector, name);
    if (!drm_connector_has_monitor(connector) ||
        (options->connector != NULL && strcasecmp(options->connector, name) != 0)) {
        return 0;
    }
    struct drm_property headset =
        drm_property_find(fd, connector->connector_id, DRM_MODE_OBJECT_CONNECTOR, "non-desktop");
    bool has_mode = drm_mode_choose(connector, options) != NULL;
    bool is_certain = connector->connection == DRM_MODE_CONNECTED;
    bool is_favourite = connector->connector_id == favourite_id;
    bool is_lit = connector->encoder_id != 0;
    return 1 + (has_mode << 4 | (headset.value == 0) << 3 | is_certain << 2 | is_favourite << 1 |
                is_lit);
}

static drmModeConnector *choose_connector(int fd, const drmModeRes *resources,
                                          const struct display_options *options,
                                          uint32_t favourite_id) {
    drmModeConnector *best = NULL;
    int best_rank = 0;
    for (int i = 0; i < resources->count_connectors; i++) {
        drmModeConnector *connector = drmModeGetConnector(fd, resources->connectors[i]);
        int rank = connector != NULL ? rank_connector(fd, connector, options, favourite_id) : 0;
        if (rank > best_rank) {
            drmModeFreeConnector(best);
            best = connector;
            best_rank = rank;
        } else {
            drmModeFreeConnector(connector);
        }
    }
    return best;
}

static bool crtc_is_idle(int fd, uint32_t crtc_id) {
    drmModeCrtc *crtc = drmModeGetCrtc(fd, crtc_id);
    bool is_idle = crtc != NULL && !crtc->mode_valid;
    drmModeFreeCrtc(crtc);
    return is_idle;
}

/* The one already driving the connector, else an idle one, else any that can; -1 for none. */
static int choose_crtc_index(int fd, const drmModeRes *resources,
                             const drmModeConnector *connector) {
    drmModeEncoder *encoder =
        connector->encoder_id != 0 ? drmModeGetEncoder(fd, connector->encoder_id) : NULL;
    uint32_t attached_id = encoder != NULL ? encoder->crtc_id : 0;
    drmModeFreeEncoder(encoder);

    uint32_t possible = drmModeConnectorGetPossibleCrtcs(fd, connector);
    int chosen = -1;
    for (int i = 0; i < resources->count_crtcs; i++) {
        if (resources->crtcs[i] == attached_id) {
            return i;
        }
        if ((possible >> i & 1) && (chosen < 0 || !crtc_is_idle(fd, resources->crtcs[chosen]))) {
            chosen = i;
        }
    }
    return chosen;
}

static bool explain_missing_mode(const drmModeConnector *connector, const char *name,
                                 struct display_failure *failure) {
    char list[512] = "";
    int length = 0;
    for (int i = 0; i < connector->count_modes && length < (int)sizeof list - 32; i++) {
        const drmModeModeInfo *mode = &connector->modes[i];
        length += snprintf(list + length, sizeof list - length, " %dx%d@%d", mode->hdisplay,
                           mode->vdisplay, drm_mode_hz(mode));
    }
    return error_set(display_fail_with(failure, DISPLAY_BAD_OPTION),
                     "%s has no such mode; give --mode one of%s", name, list);
}

static bool describe_output(struct drm_output *output, int fd, const drmModeRes *resources,
                            const drmModeConnector *connector,
                            const struct display_options *options,
                            struct display_failure *failure) {
    drm_connector_name(connector, output->name);
    const drmModeModeInfo *mode = drm_mode_choose(connector, options);
    if (mode == NULL) {
        return explain_missing_mode(connector, output->name, failure);
    }
    output->crtc_index = choose_crtc_index(fd, resources, connector);
    if (output->crtc_index < 0) {
        return error_set(display_fail_with(failure, DISPLAY_BROKEN),
                         "no CRTC can drive %s; try another with --connector", output->name);
    }
    output->connector_id = connector->connector_id;
    output->crtc_id = resources->crtcs[output->crtc_index];
    output->mode = *mode;
    output->smaller_mode = *drm_mode_choose_smaller(connector, options);
    return true;
}

bool drm_output_choose(struct drm_output *output, int fd, const struct display_options *options,
                       uint32_t favourite_id, struct display_failure *failure) {
    drmModeRes *resources = drmModeGetResources(fd);
    if (resources == NULL) {
        return error_set(display_fail_with(failure, DISPLAY_ABSENT),
                         "not a DRM display; `raybreach --doctor` lists the displays");
    }
    drmModeConnector *connector = choose_connector(fd, resources, options, favourite_id);
    bool chosen = connector != NULL
                      ? describe_output(output, fd, resources, connector, options, failure)
                      : error_set(display_fail_with(failure, DISPLAY_ABSENT),
                                  "no monitor is connected; plug one in");
    drmModeFreeConnector(connector);
    drmModeFreeResources(resources);
    return chosen;
}
