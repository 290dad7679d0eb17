/* The reference kernels, in plain C. They are also all that an ARMv6 has. */
#include "render/kernels/kernels.h"

static bool covers(const struct coverage *coverage, int lane, int y) {
    return y >= coverage->window->top.rows[lane] && y < coverage->window->bottom.rows[lane];
}

/* One coordinate of a flat row, from its first lane on. */
struct ramp {
    int value, step;
};

static struct ramp ramp_make(uint32_t fraction, int step, bool falls) {
    int least = (int)(fraction >> (TEXEL_BITS - FLAT_STEP_BITS));
    return falls ? (struct ramp){least + (LANES - 1) * step, -step} : (struct ramp){least, step};
}

static void draw_flat(struct tile_row *out, const struct coverage *coverage,
                      const struct flat *flat) {
    for (int y = coverage->rows.top; y < coverage->rows.bottom; y++, out++) {
        const struct flat_row *row = &flat->rows[y];
        struct flat_block block = flat_block_at(row, flat->column);
        struct ramp u = ramp_make((uint32_t)block.fractions, row->step_u, flat->u_falls);
        struct ramp v = ramp_make((uint32_t)(block.fractions >> 32), row->step_v, flat->v_falls);
        bool is_whole = y >= coverage->core.top && y < coverage->core.bottom;
        uint16_t shade = row->shade;
        for (int lane = 0; lane < LANES; lane++, u.value += u.step, v.value += v.step) {
            if (is_whole || covers(coverage, lane, y)) {
                out->texels[lane] = block.texels[(v.value >> FLAT_STEP_BITS) * block.stride +
                                                 (u.value >> FLAT_STEP_BITS)];
                out->shades[lane] = shade;
            }
        }
    }
}

static void draw_upright(struct tile_row *out, const struct coverage *coverage,
                         const struct upright *shared) {
    const struct upright upright = *shared; /* a copy, which no store to `out` can alias */
    for (int lane = 0; lane < LANES; lane++) {
        struct rows covered = {coverage->window->top.rows[lane],
                               coverage->window->bottom.rows[lane]};
        struct rows rows = rows_common(covered, coverage->rows);
        uint32_t half_step = upright.half_steps[lane];
        uint32_t v = upright.horizon_v + (2 * rows.top + 1 - upright.horizon) * half_step;
        int first_row = coverage->rows.top;
        for (int y = rows.top; y < rows.bottom; y++, v += 2 * half_step) {
            uint16_t texel = upright_image_row(&upright, v >> TEXEL_BITS)[upright.columns[lane]];
            if (!upright.is_see_through || texel < TEXEL_TRANSPARENT) {
                out[y - first_row].texels[lane] = texel;
                out[y - first_row].shades[lane] = upright.shades[lane];
            }
        }
    }
}

static uint32_t shade_texel(uint16_t texel, uint16_t shade) {
    uint16_t red = (uint16_t)((texel >> 10 & 31) * shade) >> SHADE_BITS;
    uint16_t green = (uint16_t)((texel >> 5 & 31) * shade) >> SHADE_BITS;
    uint16_t blue = (uint16_t)((texel & 31) * shade) >> SHADE_BITS;
    return (uint32_t)red << 16 | (uint16_t)(green << 8 | blue);
}

static uint32_t average(uint32_t a, uint32_t b) {
    return (a | b) - ((a ^ b) >> 1 & 0x7f7f7f7f);
}

static inline void shade_tile(uint32_t *restrict pixels, int stride, struct tile_view tile,
                              bool mixes) {
    for (int y = 0; y < tile.row_count; y++) {
        for (int bundle = 0; bundle < tile.bundle_count; bundle++) {
            const struct tile_row *row = &tile.rows[bundle * tile.bundle_stride + y];
            uint32_t *out = pixels + (ptrdiff_t)y * stride + bundle * LANES;
            for (int lane = 0; lane < LANES; lane++) {
                uint32_t pixel = shade_texel(row->texels[lane], row->shades[lane]);
                out[lane] = mixes ? average(out[lane], pixel) : pixel;
            }
        }
    }
}

static void shade(uint32_t *pixels, int stride, const struct tile_view *tile, bool is_final) {
    (void)is_final;
    shade_tile(pixels, stride, *tile, false);
}

static void shade_mix(uint32_t *pixels, int stride, const struct tile_view *tile) {
    shade_tile(pixels, stride, *tile, true);
}

const struct kernels kernels_portable = {
    .name = "none",
    .draw_flat = draw_flat,
    .draw_upright = draw_upright,
    .shade = shade,
    .shade_mix = shade_mix,
    .copy_out = surface_copy,
};
