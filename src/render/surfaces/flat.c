#include "render/surfaces/flat.h"

#include "render/surfaces/perspective.h"

#include <stdlib.h>

_Static_assert((int)FLAT_BLOCK == (int)TEXTURE_PADDING,
               "a block may start at a mipmap's last texel");

void flat_cache_begin(struct flat_cache *cache, const struct frame *frame) {
    cache->count = 0;
    cache->frame = frame;
}

/* `across` is tiles a pixel, in 32.32. Rows may skip up to two texels: any stricter, and floors
 * blur a few steps ahead, since they shrink so much faster up the screen than across it. */
static int choose_level(int log2_size, int64_t across, int64_t depth, int64_t next_depth) {
    int64_t per_block = across * (LANES - 1) / (FLAT_BLOCK - 1);
    int64_t per_two_rows = llabs(depth - next_depth) << (32 - ROW_DEPTH_BITS - 1);
    return int_clamp(int_log2(per_block | per_two_rows | 1) + 1 - 32 + log2_size, 0, log2_size);
}

/* One texture coordinate along a row, in 12.20 texels. */
struct coordinate {
    uint32_t least;
    int32_t step;
};

static struct coordinate map_axis(const struct frame *frame, enum axis axis, fixed scroll,
                                  int64_t depth, int64_t across, int log2_size) {
    const struct projection *projection = &frame->view.projection;
    fixed eye = (axis == AXIS_X ? projection->camera.x : projection->camera.y) - scroll;
    int64_t step = (across * frame->right[axis]) >> 30;
    int64_t centre = (int64_t)eye * FIXED_ONE +
                     (((depth >> 4) * frame->forward[axis]) >> (ROW_DEPTH_BITS - 4 + 30 - 32));
    int least_lane = frame->right[axis] < 0 ? LANES - 1 : 0;
    int64_t least = centre + step * (2 * least_lane + 1 - projection->width) / 2;
    int shift = 32 - TEXEL_BITS - log2_size;
    return (struct coordinate){(uint32_t)(least >> shift),
                               (int32_t)((step + (1 << shift >> 1)) >> shift)};
}

static uint16_t lane_step(struct coordinate coordinate) {
    return (uint16_t)int_min(abs(coordinate.step) >> (TEXEL_BITS - FLAT_STEP_BITS), FLAT_MAX_STEP);
}

static void map_rows(const struct flat_cache *cache, struct flat_surface surface,
                     struct flat_row *out, struct rows rows) {
    const struct frame *frame = cache->frame;
    const struct texture *texture = frame->textures[surface.texture];
    const int64_t *depths = frame->perspective->row_depths;
    const int64_t max_depth = (int64_t)HIT_MAX_DEPTH << (ROW_DEPTH_BITS - FIXED_BITS);
    int64_t height = abs(surface.z - frame_camera(frame)->z);
    for (int y = rows.top; y < rows.bottom; y++) {
        int64_t depth = (depths[y] * height) >> FIXED_BITS;
        /* The next row away from the horizon, or at the frame's edge the one towards it. */
        int next = 2 * y < frame->horizon_half_rows        ? abs(y - 1)
                   : y + 1 < frame->view.projection.height ? y + 1
                                                           : int_max(y - 1, 0);
        int64_t next_depth = (depths[next] * height) >> FIXED_BITS;
        int64_t across = ((depth < max_depth ? depth : max_depth) >> 8) * frame->per_focal >>
                         (ROW_DEPTH_BITS - 8);
        int level = depth < max_depth ? choose_level(texture->log2_size, across, depth, next_depth)
                                      : texture->log2_size;
        int log2_size = texture->log2_size - level;
        struct coordinate u = {0};
        struct coordinate v = {0};
        if (log2_size > 0) {
            u = map_axis(frame, AXIS_X, surface.scroll[AXIS_X], depth, across, log2_size);
            v = map_axis(frame, AXIS_Y, surface.scroll[AXIS_Y], depth, across, log2_size);
        }
        fixed fog_depth =
            depth < max_depth ? (fixed)(depth >> (ROW_DEPTH_BITS - FIXED_BITS)) : HIT_MAX_DEPTH;
        struct fog fog = frame_fog(frame, fog_depth, surface.is_outdoors);
        out[y] = (struct flat_row){
            .corner = (uint64_t)v.least << 32 | u.least,
            .corner_step = ((uint64_t)v.step << 32) + (uint64_t)u.step,
            .texels = texture->mipmaps[level][0].texels,
            .step_u = lane_step(u),
            .step_v = lane_step(v),
            .haze = fog.haze,
            .light = light_from_sample(surface.sample, fog.clarity),
            .clarity = (uint16_t)fog.clarity,
            .depth = int_min(fog_depth, frame->view.view_distance),
            .mask = (uint16_t)((1 << log2_size) - 1),
        };
    }
}

static int find_slot(struct flat_cache *cache, struct flat_surface surface, struct rows rows) {
    for (int slot = 0; slot < cache->count; slot++) {
        if (flat_surface_equals(cache->surfaces[slot], surface)) {
            return slot;
        }
    }
    int slot = cache->count;
    if (slot < FLAT_CACHE_SURFACES) {
        cache->count++;
    } else {
        slot = cache->next_evicted = (cache->next_evicted + 1) % FLAT_CACHE_SURFACES;
    }
    cache->surfaces[slot] = surface;
    cache->known[slot] = (struct rows){rows.top, rows.top};
    return slot;
}

struct flat flat_cache_map(struct flat_cache *cache, struct flat_surface surface, struct rows rows,
                           int column) {
    int slot = find_slot(cache, surface, rows);
    struct rows *known = &cache->known[slot];
    if (rows.top < known->top) {
        map_rows(cache, surface, cache->rows[slot], (struct rows){rows.top, known->top});
        known->top = rows.top;
    }
    if (rows.bottom > known->bottom) {
        map_rows(cache, surface, cache->rows[slot], (struct rows){known->bottom, rows.bottom});
        known->bottom = rows.bottom;
    }
    const struct frame *frame = cache->frame;
    return (struct flat){cache->rows[slot],
                         NULL,
                         column,
                         frame->right[AXIS_X] < 0,
                         frame->right[AXIS_Y] < 0,
                         frame->textures[surface.texture]->has_glow};
}
