#include "render/sky.h"

/* The image reaches 45 degrees up, `focal` rows above the horizon. Its top row does the rest. */
static const struct flat_surface panorama = {.z = 0, .texture = TEXTURE_SKY};
static const struct flat_surface zenith = {.z = SKY_Z, .texture = TEXTURE_SKY};

static int64_t horizon_v(const struct frame *frame) {
    return ((int64_t)frame->scene->textures->sky.height << TEXEL_BITS) - 1;
}

static int32_t half_step(const struct frame *frame) {
    int64_t step = (frame->scene->textures->sky.height * frame->per_focal) >> (32 - TEXEL_BITS + 1);
    return step < INT32_MAX ? (int32_t)step + 1 : INT32_MAX;
}

void sky_add(const struct patch_site *site, const struct frame *frame, struct window window) {
    int top = (int)((frame->horizon_half_rows - horizon_v(frame) / half_step(frame)) >> 1);
    if (top > 0) {
        struct window above = window_cut_above(&window, edge_level(int_min(top, INT16_MAX)));
        patch_add_flat(site, &above, zenith);
    }
    patch_add_flat(site, &window, panorama);
}

static int column_towards(const struct frame *frame, int column) {
    const struct projection *projection = &frame->view.projection;
    fixed offset = (2 * column + 1 - projection->width) * FIXED_HALF;
    angle heading = projection->camera.heading + angle_of(offset, -projection->focal);
    return (int)(((uint64_t)heading * frame->scene->textures->sky.width) >> 32);
}

void sky_map(struct upright *upright, const struct frame *frame, struct flat_surface part,
             int column) {
    bool is_zenith = flat_surface_equals(part, zenith);
    upright_show_image(upright, &frame->scene->textures->sky, frame->horizon_half_rows,
                       is_zenith ? 0 : (uint32_t)horizon_v(frame), is_zenith ? 0 : half_step(frame),
                       SHADE_FULL);
    for (int lane = 0; lane < LANES; lane++) {
        upright->columns[lane] = (uint16_t)column_towards(frame, column + lane);
    }
}
