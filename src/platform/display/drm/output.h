/* Choosing the connector, CRTC and mode on one card. */
#pragma once

#include "platform/display/lifecycle.h"

#include <xf86drmMode.h>

enum {
    DRM_CONNECTOR_NAME_BYTES = 32
};

struct drm_output {
    uint32_t connector_id, crtc_id;
    int crtc_index;
    drmModeModeInfo mode;
    drmModeModeInfo smaller_mode; /* for a machine that cannot keep up; it may be the same */
    char name[DRM_CONNECTOR_NAME_BYTES];
};

/* Probes monitors, which can take a tenth of a second. `favourite_id` is a connector to stay on
 * while it has a monitor, or 0. */
bool drm_output_choose(struct drm_output *output, int fd, const struct display_options *options,
                       uint32_t favourite_id, struct display_failure *failure);

void drm_connector_name(const drmModeConnector *connector, char name[DRM_CONNECTOR_NAME_BYTES]);

/* Composite and some panels cannot tell, and count when they have modes. */
bool drm_connector_has_monitor(const drmModeConnector *connector);
