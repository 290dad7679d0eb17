/* Choosing among a monitor's modes. */
#pragma once

#include "platform/display.h"

#include <xf86drmMode.h>

/* From the mode's timings, or those of 60 Hz when they are nonsense. */
int64_t drm_mode_refresh_ns(const drmModeModeInfo *mode);
int drm_mode_hz(const drmModeModeInfo *mode);

/* The monitor's own mode, but at most 1080p and at least 50 Hz where it offers that. NULL when none
 * matches --mode. */
const drmModeModeInfo *drm_mode_choose(const drmModeConnector *connector,
                                       const struct display_options *options);
