/* The shadows under things, and scorches. Each is an ellipse of the frame, darker in its middle. */
#pragma once

#include "render/patch.h"

struct placed_shadow {
    fixed z;
    int left, right; /* columns; `right` is the first one past it */
    struct rows rows;
    int middle_x, middle_y, half_width, half_height; /* in SUBPIXEL_ONE to a pixel */
};

/* Lists those of the scene that are in view, and large enough to see. */
int floor_shadows_place(struct placed_shadow *shadows, const struct frame *frame);

/* Darkens what `floor` covers of it. `out` and `column` are those of the floor's first pixel. */
void floor_shadow_draw(const struct placed_shadow *shadow, const struct kernels *kernels,
                       uint32_t *out, const struct coverage *floor, int column);
