/* The part of the level that the automap shows. */
#pragma once

#include "base/fixed.h"

#include <stdbool.h>

enum {
    AUTOMAP_MAX_ZOOM = 3 /* steps either way */
};

/* All zero follows the player at the usual scale. */
struct automap_view {
    int zoom;
    bool is_held; /* the controls pan it, and do not move the player */
    bool is_panned;
    fixed x, y;          /* its middle, once panned */
    bool hides_briefing; /* which gives way once the map is zoomed or panned */
};

static inline int automap_zoom_percent(int zoom) {
    static const int percents[2 * AUTOMAP_MAX_ZOOM + 1] = {35, 50, 71, 100, 141, 200, 283};
    return percents[zoom + AUTOMAP_MAX_ZOOM];
}
