#include "render/flat.h"

#include <stdlib.h>

_Static_assert((int)FLAT_BLOCK == (int)TEXTURE_PADDING,
               "a block may start at a mipmap's last texel");

enum {
    DEPTH_BITS = 24
};

static int half_rows_from_horizon(const struct frame *frame, int y) {
    return int_max(abs(2 * y + 1 - frame->horizon_half_rows), 1);
}

void row_depths_update(struct row_depths *table, const struct frame *frame) {
    const struct projection *projection = &frame->view.projection;
    if (table->focal == projection->focal && table->horizon == frame->horizon_half_rows &&
        table->height == projection->height) {
        return;
    }
    table->focal = projection->focal;
    table->horizon = frame->horizon_half_rows;
    table->height = projection->height;
    for (int y = 0; y < table->height; y++) {
        table->depths[y] = ((int64_t)table->focal << (DEPTH_BITS - FIXED_BITS + 1)) /
                           half_rows_from_horizon(frame, y);
    }
}

void flat_cache_begin(struct flat_cache *cache, const struct frame *frame,
                      const struct row_depths *row_depths) {
    angle heading = frame_camera(frame)->heading;
    cache->count = 0;
    cache->frame = frame;
    cache->row_depths = row_depths;
    cache->forward[AXIS_X] = cache->right[AXIS_Y] = angle_sin_q30(heading);
    cache->right[AXIS_X] = angle_cos_q30(heading);
    cache->forward[AXIS_Y] = -cache->right[AXIS_X];
}

/* `across` is tiles a pixel, in 32.32. Rows may skip up to two texels: any stricter, and floors
 * blur a few steps ahead, since they shrink so much faster up the screen than across it. */
static int choose_level(int log2_size, int64_t across, int64_t depth, int64_t next_depth) {
    int64_t per_block = across * (LANES - 1) / (FLAT_BLOCK - 1);
    int64_t per_two_rows = llabs(depth - next_depth) << (32 - DEPTH_BITS - 1);
    return int_clamp(int_log2(per_block | per_two_rows | 1) + 1 - 32 + log2_size, 0, log2_size);
}

/* One texture coordinate along a row, in 12.20 texels. */
struct coordinate {
    uint32_t least;
    int32_t step;
};

static struct coordinate map_axis(const struct flat_cache *cache, enum axis axis, int64_t depth,
                                  int64_t across, int log2_size) {
    const struct projection *projection = &cache->frame->view.projection;
    fixed eye = axis == AXIS_X ? projection->camera.x : projection->camera.y;
    int64_t step = (across * cache->right[axis]) >> 30;
    int64_t centre = (int64_t)eye * FIXED_ONE +
                     (((depth >> 4) * cache->forward[axis]) >> (DEPTH_BITS - 4 + 30 - 32));
    int least_lane = cache->right[axis] < 0 ? LANES - 1 : 0;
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
    const struct texture *texture = &frame->scene->textures->textures[surface.texture];
    const int64_t *depths = cache->row_depths->depths;
    const int64_t max_depth = (int64_t)HIT_MAX_DEPTH << (DEPTH_BITS - FIXED_BITS);
    int64_t height = abs(surface.z - frame_camera(frame)->z);
    for (int y = rows.top; y < rows.bottom; y++) {
        int64_t depth = (depths[y] * height) >> FIXED_BITS;
        /* The next row away from the horizon, or at the frame's edge the one towards it. */
        int next = 2 * y < frame->horizon_half_rows    ? abs(y - 1)
                   : y + 1 < cache->row_depths->height ? y + 1
                                                       : int_max(y - 1, 0);
        int64_t next_depth = (depths[next] * height) >> FIXED_BITS;
        int64_t across =
            ((depth < max_depth ? depth : max_depth) >> 8) * frame->per_focal >> (DEPTH_BITS - 8);
        int level = depth < max_depth ? choose_level(texture->log2_size, across, depth, next_depth)
                                      : texture->log2_size;
        int log2_size = texture->log2_size - level;
        struct coordinate u = {0};
        struct coordinate v = {0};
        if (log2_size > 0) {
            u = map_axis(cache, AXIS_X, depth, across, log2_size);
            v = map_axis(cache, AXIS_Y, depth, across, log2_size);
        }
        fixed fog_depth =
            depth < max_depth ? (fixed)(depth >> (DEPTH_BITS - FIXED_BITS)) : HIT_MAX_DEPTH;
        out[y] = (struct flat_row){
            .corner = (uint64_t)v.least << 32 | u.least,
            .corner_step = ((uint64_t)v.step << 32) + (uint64_t)u.step,
            .texels = texture->mipmaps[level][0].texels,
            .step_u = lane_step(u),
            .step_v = lane_step(v),
            .shade = (uint16_t)frame_fade(frame, surface.shade, fog_depth),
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
    return (struct flat){cache->rows[slot], column, cache->right[AXIS_X] < 0,
                         cache->right[AXIS_Y] < 0};
}
