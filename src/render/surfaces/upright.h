/* Draws a wall, sprite or sky: shades the rows of its image that a tile shows, then stretches them
 * over the pixels. */
#pragma once

#include "render/patch.h"

enum {
    MAX_SHADED_ROWS = 2 * TILE_HEIGHT
};

struct upright_job {
    const struct kernels *kernels;
    const struct lightmap *lightmap;
    struct shaded_row rows[MAX_SHADED_ROWS + 1];
};

/* `out` is the patch's first pixel on row `rows.top`. */
void upright_draw(struct upright_job *job, uint32_t *out, const struct patch *patch,
                  struct rows rows);

/* For an image that does not repeat: sets all but its steps, columns and light. */
void upright_set_image(struct upright *upright, const struct image *image, bool has_glow);

/* For one that faces the camera. */
void upright_set_even_step(struct upright *upright, int32_t half_step);
void upright_set_even_light(struct patch *patch, struct light light, uint32_t haze);

static inline struct light haze_as_light(uint32_t haze) {
    return (struct light){.channels = {(int16_t)rgb_channel(haze, CHANNEL_BLUE),
                                       (int16_t)rgb_channel(haze, CHANNEL_GREEN),
                                       (int16_t)rgb_channel(haze, CHANNEL_RED)}};
}
