/* Reading the light map between its samples. */
#pragma once

#include "world/light/lightmap.h"

/* `across` and `down` are of 256, from `samples` towards the next column and row. */
static inline struct light samples_blend(const uint64_t *samples, int stride, uint32_t across,
                                         uint32_t down, uint32_t clarity) {
    uint32_t lower = clarity * down >> 8, upper = clarity - lower;
    uint32_t upper_right = upper * across >> 8, lower_right = lower * across >> 8;
    return light_from_total(samples[0] * (upper - upper_right) + samples[1] * upper_right +
                            samples[stride] * (lower - lower_right) +
                            samples[stride + 1] * lower_right);
}

/* NULL if the cell at that point has no such side. */
static inline const struct sample_grid *lightmap_grid(const struct lightmap *map, int side, fixed x,
                                                      fixed y) {
    if (!lightmap_contains(map, fixed_floor(x), fixed_floor(y))) {
        return NULL;
    }
    const struct sample_grid *grid = &lightmap_sides(map, fixed_floor(x), fixed_floor(y))[side];
    return grid->rows > 0 ? grid : NULL;
}

/* On a floor or ceiling, at a point in its cell. */
static inline struct light lightmap_on_flat(const struct lightmap *map,
                                            const struct sample_grid *grid, fixed x, fixed y,
                                            int clarity) {
    int stride = sample_grid_columns(grid);
    uint32_t across = (uint32_t)(x & FIXED_FRACTION_MASK) << grid->log2_columns >> 8;
    uint32_t down = (uint32_t)(y & FIXED_FRACTION_MASK) << grid->log2_columns >> 8;
    return samples_blend(map->samples + grid->first + (down >> 8) * stride + (across >> 8), stride,
                         across & 0xff, down & 0xff, clarity);
}

/* On an upright side. `along` is the x or y of a point on it. */
static inline struct light lightmap_on_face(const struct lightmap *map,
                                            const struct sample_grid *grid, fixed along, fixed z,
                                            int clarity) {
    int stride = sample_grid_columns(grid);
    uint32_t across = (uint32_t)(along & FIXED_FRACTION_MASK) << grid->log2_columns >> 8;
    uint32_t up =
        int_clamp((z - grid->z) >> (grid->log2_spacing - 8), 0, (grid->rows - 1) * 256 - 1);
    return samples_blend(map->samples + grid->first + (up >> 8) * stride + (across >> 8), stride,
                         across & 0xff, up & 0xff, clarity);
}

/* The light on whatever stands at a point, which is that of the floor under it. */
static inline struct light lightmap_at(const struct lightmap *map, fixed x, fixed y, int clarity) {
    const struct sample_grid *grid = lightmap_grid(map, SIDE_FLOOR, x, y);
    struct light light = grid != NULL ? lightmap_on_flat(map, grid, x, y, clarity)
                                      : light_from_sample(map->rooftop[SIDE_FLOOR], clarity);
    light.channels[CHANNEL_GLOW] = (int16_t)(LIGHT_ONE * clarity / CLARITY_FULL);
    return light;
}
