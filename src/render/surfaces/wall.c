#include "render/surfaces/wall.h"

#include "render/surfaces/upright.h"
#include "world/light/lookup.h"

#define PANE_STAND_OFF FIXED(15, 32) /* before a pane, where the floor's light is taken for it */

/* How many halvings bring a step of `tiles` (in 32.32) a pixel down to at most one texel. */
static int halvings_for(int64_t tiles, int log2_size) {
    return int_clamp(int_log2(tiles | 1) + 1 - 32 + log2_size, 0, log2_size);
}

struct pixel_size wall_pixel_size(const struct patch *patch, const struct frame *frame) {
    fixed depth = int_max(patch->depths[0], patch->depths[LANES - 1]);
    /* A pixel covers depth / focal tiles upwards, and depth / distance times that across. */
    fixed distance = int_max(plane_distance(patch->face.plane, frame_camera(frame)), HIT_MIN_DEPTH);
    int64_t upwards = (depth * frame->per_focal) >> FIXED_BITS;
    return (struct pixel_size){upwards,
                               (upwards >> 4) * (((uint32_t)depth << 4) / (uint32_t)distance)};
}

static const struct image *choose_mipmap(const struct texture *texture, struct pixel_size size) {
    int level_across = halvings_for(size.across, texture->log2_size);
    int level = int_max(halvings_for(size.upwards, texture->log2_size),
                        level_across - (TEXTURE_NARROWINGS - 1));
    return &texture->mipmaps[level][int_max(level_across - level, 0)];
}

/* `end` is 0 for the first lane, and 1 for the last. */
static struct light light_at_end(struct patch *patch, const struct lightmap *map, int end,
                                 int clarity) {
    const struct face *face = &patch->face;
    /* Rounding must not take it past a corner. */
    fixed cell = fixed_from_int(patch->end_cells[end]);
    fixed along = int_clamp(patch->laterals[end * (LANES - 1)], cell, cell + FIXED_FRACTION_MASK);
    fixed before = face->plane.position - direction_sign(face->plane.direction) * PANE_STAND_OFF;
    bool is_x = direction_axis(face->plane.direction) == AXIS_X;
    fixed x = is_x ? before : along, y = is_x ? along : before;
    patch->light.along[end] = along;
    patch->light.clarity[end] = clarity;
    patch->light.grids[end] =
        face->is_baked && !face->is_pane ? lightmap_grid(map, face->plane.direction, x, y) : NULL;
    return face->is_baked && face->is_pane ? lightmap_at(map, x, y, clarity)
                                           : light_from_sample(face->sample, clarity);
}

void wall_light(struct patch *patch, const struct frame *frame, fixed top_z, fixed row_height) {
    const struct face *face = &patch->face;
    fixed first = patch->depths[0], last = patch->depths[LANES - 1];
    if (frame->scene->is_simply_lit) {
        struct fog fog = frame_fog(frame, (first + last) / 2, face->is_outdoors);
        upright_set_even_light(patch, light_from_sample(face->sample, fog.clarity), fog.haze);
        return;
    }
    struct fog left = frame_fog(frame, first, face->is_outdoors),
               right = frame_fog(frame, last, face->is_outdoors);
    struct light_knot knot = {haze_as_light(left.haze), haze_as_light(right.haze), 0,
                              (uint8_t)patch->lanes.first, (uint8_t)(patch->lanes.end - 1)};
    patch->upright.haze = knot;
    knot.left = light_at_end(patch, frame->scene->lightmap, 0, left.clarity);
    knot.right = light_at_end(patch, frame->scene->lightmap, 1, right.clarity);
    patch->light.even = knot;
    patch->light.top_z = top_z;
    patch->light.row_height = row_height;
}

void wall_set_steps(struct patch *patch, uint32_t per_depth, int shift) {
    struct upright *upright = &patch->upright;
    int32_t least = INT32_MAX;
    int32_t greatest = 0;
    for (int lane = 0; lane < LANES; lane++) {
        uint64_t step = (uint64_t)(uint32_t)patch->depths[lane] * per_depth >> shift;
        upright->half_steps[lane] = (int32_t)(step & INT32_MAX);
        least = int_min(least, upright->half_steps[lane]);
        greatest = int_max(greatest, upright->half_steps[lane]);
    }
    upright->least_half_step = least;
    upright->greatest_half_step = greatest;
}

void wall_map(struct patch *patch, const struct frame *frame) {
    const struct face face = patch->face;
    struct upright *upright = &patch->upright;
    const struct texture *texture = frame->textures[face.texture];
    const struct image *image = choose_mipmap(texture, wall_pixel_size(patch, frame));
    int log2_width = int_log2(image->width);
    int log2_height = int_log2(image->height);
    upright->image =
        (struct image_rows){image->texels, image->stride, image->height - 1, image->height - 1};
    upright->readable_width = image->stride;
    upright->u_mask = image->width - 1;
    upright->has_glow = texture->has_glow;
    upright->horizon = frame->horizon_half_rows;
    /* Rows are counted from near the eye, which is where a mipmap of one row takes its light. */
    fixed above_eye = (face.base_z - frame_camera(frame)->z) & FIXED_FRACTION_MASK;
    upright->horizon_v = (int64_t)above_eye << (log2_height + TEXEL_BITS - FIXED_BITS);
    for (int lane = 0; lane < LANES; lane++) {
        fixed along = patch->laterals[lane] - face.slide;
        upright->columns[lane] =
            (uint16_t)((plane_rightwards(face.plane, along) & FIXED_FRACTION_MASK) >>
                       (FIXED_BITS - log2_width));
    }
    /* A mipmap of one row has nothing to step through, however far away it is. */
    wall_set_steps(patch,
                   log2_height == 0 ? 0 : (uint32_t)(frame->per_focal >> PER_FOCAL_SPARE_BITS),
                   FIXED_BITS + 32 - PER_FOCAL_SPARE_BITS - (TEXEL_BITS - 1) - log2_height);
    wall_light(patch, frame, frame_camera(frame)->z + above_eye, FIXED_ONE >> log2_height);
}
