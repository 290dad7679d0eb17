#include "render/surfaces/sky.h"

#include "render/surfaces/perspective.h"
#include "render/surfaces/upright.h"

/* The image reaches 45 degrees up, `focal` rows above the horizon. Its top row does the rest. */
static const struct flat_surface panorama = {.z = 0, .texture = TEXTURE_SKY};
static const struct flat_surface zenith = {.z = SKY_Z, .texture = TEXTURE_SKY};

static struct image choose_mipmap(const struct frame *frame) {
    const struct sprite_sheet *sky = &frame->scene->textures->sky;
    int64_t step = sky->levels->height * frame->per_focal >> FIXED_BITS;
    return sky->levels[sprite_sheet_level_for(sky, step)];
}

static int64_t horizon_v(const struct image *image) {
    return ((int64_t)image->height << TEXEL_BITS) - 1;
}

static int32_t half_step(const struct frame *frame, const struct image *image) {
    return (int32_t)((image->height * frame->per_focal) >> (32 - TEXEL_BITS + 1)) + 1;
}

void sky_add(const struct patch_site *site, const struct frame *frame, struct window window) {
    int top = (frame->horizon_half_rows >> 1) - fixed_floor(frame->view.projection.focal) - 1;
    if (top > 0) {
        struct window above = window_cut_above(&window, edge_level(int_min(top, INT16_MAX)));
        patch_add_flat(site, &above, zenith);
    }
    patch_add_flat(site, &window, panorama);
}

void sky_map(struct patch *patch, const struct frame *frame, int column) {
    struct upright *upright = &patch->upright;
    struct image image = choose_mipmap(frame);
    bool is_zenith = flat_surface_equals(patch->flat, zenith);
    upright_set_image(upright, &image, false);
    upright_set_even_step(upright, is_zenith ? 0 : half_step(frame, &image));
    upright_set_even_light(patch, light_from_sample(SAMPLE_FULL, CLARITY_FULL), 0);
    upright->horizon = frame->horizon_half_rows;
    upright->horizon_v = is_zenith ? 0 : horizon_v(&image);
    for (int lane = 0; lane < LANES; lane++) {
        angle heading =
            frame_camera(frame)->heading + frame->perspective->column_bearings[column + lane];
        upright->columns[lane] = (uint16_t)(((uint64_t)heading * (uint32_t)image.width) >> 32);
    }
}
