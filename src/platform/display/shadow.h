/* A frame in ordinary memory, for when the renderer cannot draw straight into the display: it is
 * enlarged, rotated and packed on its way there. */
#pragma once

#include "base/surface.h"
#include "platform/display/scanout.h"

/* Start it zeroed. */
struct shadow {
    struct surface frame;
    struct surface scratch;
    int scale, rotate;
};

/* Makes `frame` the size that fills `target` when enlarged `scale` times and turned `rotate`
 * degrees clockwise; what is left over falls off the frame's right and bottom. It allocates only
 * when something has changed. */
bool shadow_prepare(struct shadow *shadow, const struct scanout *target, int scale, int rotate,
                    struct error *error);

/* Writes whole rows from the top down. `target` has the size that was prepared for. */
void shadow_present(const struct shadow *shadow, const struct scanout *target);

void shadow_destroy(struct shadow *shadow);

static inline bool rotation_swaps_sides(int rotate) {
    return rotate == 90 || rotate == 270;
}
