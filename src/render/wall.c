#include "render/wall.h"

/* How many halvings bring a step of `tiles` (in 32.32) a pixel down to at most one texel. */
static int halvings_for(int64_t tiles, int log2_size) {
    return int_clamp(int_log2(tiles | 1) + 1 - 32 + log2_size, 0, log2_size);
}

static const struct image *choose_mipmap(const struct frame *frame, const struct face *face,
                                         fixed depth) {
    const struct texture *texture = &frame->scene->textures->textures[face->texture];
    /* A pixel covers depth / focal tiles upwards, and depth / distance times that across. */
    fixed distance = int_max(plane_distance(face->plane, frame_camera(frame)), HIT_MIN_DEPTH);
    int64_t upwards = (depth * frame->per_focal) >> FIXED_BITS;
    int64_t across = (upwards >> 8) * (((int64_t)depth << 8) / distance);
    int level_across = halvings_for(across, texture->log2_size);
    int level =
        int_max(halvings_for(upwards, texture->log2_size), level_across - (TEXTURE_NARROWINGS - 1));
    return &texture->mipmaps[level][int_max(level_across - level, 0)];
}

void wall_map(struct upright *upright, const struct frame *frame, const struct face *face,
              const struct hit *hits, struct lanes lanes) {
    fixed farthest = int_max(hits[lanes.first].depth, hits[lanes.end - 1].depth);
    const struct image *image = choose_mipmap(frame, face, farthest);
    int log2_width = int_log2(image->width);
    int log2_height = int_log2(image->height);
    upright->texels = image->texels;
    upright->stride = upright->readable_width = image->stride;
    upright->last_row = upright->v_mask = image->height - 1;
    upright->u_mask = image->width - 1;
    upright->horizon = frame->horizon_half_rows;
    upright->horizon_v = (uint32_t)(face->base_z - frame_camera(frame)->z)
                         << (log2_height + TEXEL_BITS - FIXED_BITS);

    /* A mipmap of one row has nothing to step through, however far away it is. */
    int64_t step_per_depth = log2_height == 0 ? 0 : frame->per_focal;
    int step_shift = FIXED_BITS + 32 - (TEXEL_BITS - 1) - log2_height;
    const struct face local = *face;
    int32_t least = INT32_MAX;
    int32_t greatest = 0;
    for (int lane = 0; lane < LANES; lane++) {
        /* Unused lanes copy their neighbour, so as not to widen the kernel's footprint. */
        const struct hit *hit = &hits[int_clamp(lane, lanes.first, lanes.end - 1)];
        fixed u = plane_rightwards(local.plane, hit->lateral - local.slide) & FIXED_FRACTION_MASK;
        int32_t half_step = (int32_t)((hit->depth * step_per_depth) >> step_shift) & INT32_MAX;
        upright->columns[lane] = (uint16_t)(u >> (FIXED_BITS - log2_width));
        upright->shades[lane] = (uint16_t)frame_fade(frame, local.shade, hit->depth);
        upright->half_steps[lane] = half_step;
        least = int_min(least, half_step);
        greatest = int_max(greatest, half_step);
    }
    upright->least_half_step = least;
    upright->greatest_half_step = greatest;
}
