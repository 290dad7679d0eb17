/* Choosing among a monitor's modes. */
#pragma once

#include "platform/display.h"

#include <xf86drmMode.h>

/* From the mode's timings, or those of 60 Hz when they are nonsense. */
int64_t drm_mode_refresh_ns(const drmModeModeInfo *mode);
int drm_mode_hz(const drmModeModeInfo *mode);

/* The monitor's own mode, if that is at least 50 Hz; otherwise the one below. Both return NULL when
 * no mode matches --mode. */
const drmModeModeInfo *drm_mode_choose(const drmModeConnector *connector,
                                       const struct display_options *options);

/* At least 50 Hz, of the monitor's shape and at most 1080p, as far as the monitor offers that. */
const drmModeModeInfo *drm_mode_choose_smaller(const drmModeConnector *connector,
                                               const struct display_options *options);
