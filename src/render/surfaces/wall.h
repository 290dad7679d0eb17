/* Lays a texture on a face. It repeats every tile, up and down from the face's `base_z`. */
#pragma once

#include "render/patch.h"

/* Makes the patch's upright and its light. */
void wall_map(struct patch *patch, const struct frame *frame);

/* Only the light. The image's first row starts at `top_z`. */
void wall_light(struct patch *patch, const struct frame *frame, fixed top_z, fixed row_height);

/* Tiles that a pixel covers at the patch's far end, in 32.32: upwards, and along the plane. */
struct pixel_size {
    int64_t upwards, across;
};

struct pixel_size wall_pixel_size(const struct patch *patch, const struct frame *frame);

/* Only the steps: each is its lane's depth times `per_depth`, shifted down. */
void wall_set_steps(struct patch *patch, uint32_t per_depth, int shift);
