#include "render/sky.h"

static void add_part(const struct patch_site *site, const struct window *window,
                     const struct upright *sky, uint32_t horizon_v, int32_t half_step) {
    struct upright *upright = patch_add_upright(site, window, false);
    if (upright != NULL) {
        *upright = *sky;
        upright->horizon_v = horizon_v;
        upright->least_half_step = upright->greatest_half_step = half_step;
        for (int lane = 0; lane < LANES; lane++) {
            upright->half_steps[lane] = half_step;
        }
    }
}

static int column_towards(const struct frame *frame, int column) {
    const struct projection *projection = &frame->view.projection;
    fixed offset = (2 * column + 1 - projection->width) * FIXED_HALF;
    angle heading = projection->camera.heading + angle_of(offset, -projection->focal);
    return (int)(((uint64_t)heading * frame->scene->textures->sky.width) >> 32);
}

void sky_add(const struct patch_site *site, const struct frame *frame, struct window window,
             int column) {
    if (!window_is_open(&window)) {
        return;
    }
    const struct image *image = &frame->scene->textures->sky;
    struct upright sky = {
        .texels = image->texels,
        .stride = image->stride,
        .readable_width = image->width,
        .last_row = image->height - 1,
        .u_mask = TEXEL_INDEX_MASK,
        .v_mask = TEXEL_INDEX_MASK,
        .horizon = frame->horizon,
    };
    for (int lane = 0; lane < LANES; lane++) {
        sky.columns[lane] = (uint16_t)column_towards(frame, column + lane);
        sky.shades[lane] = SHADE_FULL;
    }

    /* The image reaches 45 degrees up, `focal` rows above the horizon. Its top row does the rest.
     */
    int64_t horizon_v = ((int64_t)image->height << TEXEL_BITS) - 1;
    int64_t half_step = ((image->height * frame->per_focal) >> (32 - TEXEL_BITS + 1)) + 1;
    half_step = half_step < INT32_MAX ? half_step : INT32_MAX;
    int top = (int)((frame->horizon - horizon_v / half_step) >> 1);
    struct window zenith = window_cut_above(&window, edge_level(int_clamp(top, 0, INT16_MAX)));
    add_part(site, &zenith, &sky, 0, 0);
    add_part(site, &window, &sky, (uint32_t)horizon_v, (int32_t)half_step);
}
