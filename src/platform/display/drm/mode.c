#include "platform/display/drm/mode.h"

#include "base/array.h"
#include "base/limits.h"
#include "platform/display/backend.h"

#include <stdlib.h>

enum {
    SANE_MIN_HZ = 20,
    SANE_MAX_HZ = 500,
    SMOOTH_HZ = 50,
    USUAL_HZ = 60,
    FULL_HD_LONG_SIDE = 1920,
    FULL_HD_SHORT_SIDE = 1080,
    SHARP_SHORT_SIDE = 720,
};

/* Compared in order, like the letters of a word; more is better. */
struct mode_rank {
    int scores[7];
};

int64_t drm_mode_refresh_ns(const drmModeModeInfo *mode) {
    if (mode->clock == 0) {
        return DISPLAY_DEFAULT_REFRESH_NS;
    }
    int64_t refresh_ns = NS_PER_MS * mode->htotal * mode->vtotal / mode->clock; /* clock in kHz */
    if (mode->flags & DRM_MODE_FLAG_INTERLACE) {
        refresh_ns /= 2;
    }
    if (mode->flags & DRM_MODE_FLAG_DBLSCAN) {
        refresh_ns *= 2;
    }
    bool is_sane =
        refresh_ns >= NS_PER_SECOND / SANE_MAX_HZ && refresh_ns <= NS_PER_SECOND / SANE_MIN_HZ;
    return is_sane ? refresh_ns : DISPLAY_DEFAULT_REFRESH_NS;
}

int drm_mode_hz(const drmModeModeInfo *mode) {
    int64_t refresh_ns = drm_mode_refresh_ns(mode);
    return (NS_PER_SECOND + refresh_ns / 2) / refresh_ns;
}

static bool is_allowed(const drmModeModeInfo *mode, const struct display_options *options) {
    return mode->hdisplay <= MAX_FRAME_WIDTH && mode->vdisplay <= MAX_FRAME_HEIGHT &&
           (options->mode_width == 0 || options->mode_width == mode->hdisplay) &&
           (options->mode_height == 0 || options->mode_height == mode->vdisplay) &&
           (options->mode_hz == 0 || options->mode_hz == drm_mode_hz(mode));
}

/* To within 2%, which makes 1366x768 count as 16:9. */
static bool shapes_match(const drmModeModeInfo *a, const drmModeModeInfo *b) {
    int64_t across = (int64_t)a->hdisplay * b->vdisplay;
    return llabs(across - (int64_t)b->hdisplay * a->vdisplay) * 50 <= across;
}

static struct mode_rank rank_mode(const drmModeModeInfo *mode, const drmModeModeInfo *native) {
    bool is_wide = mode->hdisplay >= mode->vdisplay;
    int long_side = is_wide ? mode->hdisplay : mode->vdisplay;
    int short_side = is_wide ? mode->vdisplay : mode->hdisplay;
    bool fits = long_side <= FULL_HD_LONG_SIDE && short_side <= FULL_HD_SHORT_SIDE;
    int hz = drm_mode_hz(mode);
    return (struct mode_rank){{
        hz >= SMOOTH_HZ,
        fits && mode == native,
        !(mode->flags & DRM_MODE_FLAG_INTERLACE),
        short_side >= SHARP_SHORT_SIDE && shapes_match(mode, native),
        fits,
        fits ? long_side * short_side : -long_side * short_side,
        mode == native ? 1 : -abs(hz - USUAL_HZ),
    }};
}

static bool is_better(struct mode_rank a, struct mode_rank b) {
    for (int i = 0; i < ARRAY_LENGTH(a.scores); i++) {
        if (a.scores[i] != b.scores[i]) {
            return a.scores[i] > b.scores[i];
        }
    }
    return false;
}

static const drmModeModeInfo *native_mode(const drmModeConnector *connector) {
    for (int i = 0; i < connector->count_modes; i++) {
        if (connector->modes[i].type & DRM_MODE_TYPE_PREFERRED) {
            return &connector->modes[i];
        }
    }
    return connector->modes;
}

const drmModeModeInfo *drm_mode_choose_smaller(const drmModeConnector *connector,
                                               const struct display_options *options) {
    const drmModeModeInfo *native = native_mode(connector);
    const drmModeModeInfo *best = NULL;
    for (int i = 0; i < connector->count_modes; i++) {
        const drmModeModeInfo *mode = &connector->modes[i];
        if (is_allowed(mode, options) &&
            (best == NULL || is_better(rank_mode(mode, native), rank_mode(best, native)))) {
            best = mode;
        }
    }
    return best;
}

const drmModeModeInfo *drm_mode_choose(const drmModeConnector *connector,
                                       const struct display_options *options) {
    const drmModeModeInfo *native = native_mode(connector);
    bool is_smooth = connector->count_modes > 0 && drm_mode_hz(native) >= SMOOTH_HZ;
    return is_smooth && is_allowed(native, options) ? native
                                                    : drm_mode_choose_smaller(connector, options);
}
