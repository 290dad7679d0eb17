/* Which way up the picture goes on a DRM output. All angles are degrees clockwise. */
#pragma once

#include <xf86drmMode.h>

/* What makes a picture upright on this connector's panel. */
int drm_rotation_of_panel(int fd, uint32_t connector_id);

/* As the text console is turned, or else as the panel asks. The console is turned by
 * `text_rotation` in software, and by `plane_rotation`, which holds DRM_MODE_ bits. */
int drm_rotation_choose(int fd, uint32_t connector_id, int text_rotation, uint64_t plane_rotation);
