/* The reference kernels, in plain C. They are also all that an ARMv6 has. */
#include "render/kernels/kernels.h"

#include <string.h>

/* One coordinate of a flat row, from its first lane on. */
struct ramp {
    int value, step;
};

static struct ramp ramp_make(uint32_t fraction, int step, bool falls) {
    int least = (int)(fraction >> (TEXEL_BITS - FLAT_STEP_BITS));
    return falls ? (struct ramp){least + (LANES - 1) * step, -step} : (struct ramp){least, step};
}

static bool is_core(const struct coverage *coverage, int y) {
    return y >= coverage->core.top && y < coverage->core.bottom;
}

/* Copies in the lanes that the window covers and that have none of the `holes` bits. */
static void store_lanes(struct tile_row *restrict out, const struct tile_row *restrict row,
                        const struct window *window, int y, uint16_t holes) {
    for (int lane = 0; lane < LANES; lane++) {
        bool is_drawn = ((int16_t)y >= window->top.rows[lane]) &
                        ((int16_t)y < window->bottom.rows[lane]) &
                        ((row->texels[lane] & holes) == 0);
        uint16_t drawn = (uint16_t)-is_drawn;
        out->texels[lane] ^= (out->texels[lane] ^ row->texels[lane]) & drawn;
        out->shades[lane] ^= (out->shades[lane] ^ row->shades[lane]) & drawn;
    }
}

static void fetch_flat(struct tile_row *restrict out, const struct flat *flat, int y) {
    const struct flat_row *row = &flat->rows[y];
    struct flat_block block = flat_block_at(row, flat->column);
    struct ramp u = ramp_make((uint32_t)block.fractions, row->step_u, flat->u_falls);
    struct ramp v = ramp_make((uint32_t)(block.fractions >> 32), row->step_v, flat->v_falls);
    for (int lane = 0; lane < LANES; lane++, u.value += u.step, v.value += v.step) {
        out->texels[lane] =
            block.texels[(v.value >> FLAT_STEP_BITS) * block.stride + (u.value >> FLAT_STEP_BITS)];
    }
    for (int lane = 0; lane < LANES; lane++) {
        out->shades[lane] = row->shade;
    }
}

static void draw_flat(struct tile_row *out, const struct coverage *coverage,
                      const struct flat *flat) {
    for (int y = coverage->rows.top; y < coverage->rows.bottom; y++, out++) {
        if (is_core(coverage, y)) {
            fetch_flat(out, flat, y);
        } else {
            struct tile_row ragged;
            fetch_flat(&ragged, flat, y);
            store_lanes(out, &ragged, coverage->window, y, 0);
        }
    }
}

static uint32_t upright_v(const struct upright *upright, int y, int32_t half_step) {
    return (upright->horizon_v + (2 * y + 1 - upright->horizon) * (uint32_t)half_step) >>
           TEXEL_BITS;
}

static void draw_upright(struct tile_row *restrict out, const struct coverage *coverage,
                         const struct upright *upright) {
    struct tile_row row = {.texels = {0}};
    memcpy(row.shades, upright->shades, sizeof row.shades);
    uint32_t fetched_v = UINT32_MAX; /* the image row that `row` holds, if it is all from one */
    for (int y = coverage->rows.top; y < coverage->rows.bottom; y++, out++) {
        /* Magnified, most rows of the frame show a single row of the image, or repeat the last. */
        uint32_t v = upright_v(upright, y, upright->least_half_step);
        if (v != upright_v(upright, y, upright->greatest_half_step)) {
            for (int lane = 0; lane < LANES; lane++) {
                uint32_t lane_v = upright_v(upright, y, upright->half_steps[lane]);
                row.texels[lane] = upright_image_row(upright, lane_v)[upright->columns[lane]];
            }
            fetched_v = UINT32_MAX;
        } else if (v != fetched_v) {
            const uint16_t *texels = upright_image_row(upright, v);
            for (int lane = 0; lane < LANES; lane++) {
                row.texels[lane] = texels[upright->columns[lane]];
            }
            fetched_v = v;
        }
        if (is_core(coverage, y) && !upright->is_see_through) {
            *out = row;
        } else {
            store_lanes(out, &row, coverage->window, y,
                        upright->is_see_through ? TEXEL_TRANSPARENT : 0);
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

/* Two channels of a pixel: 16-bit multiplies are the ones that every vector unit has. */
typedef uint16_t __attribute__((may_alias)) channel_pair;

/* A tint for each pixel of a block. Those outside the rectangle keep all, and gain nothing. */
struct block_tint {
    union {
        uint32_t pixels[TINT_BLOCK];
        uint16_t pairs[2 * TINT_BLOCK];
    } kept, added;
};

static void tint_block(channel_pair *restrict pairs, const struct block_tint *restrict tint) {
#pragma GCC unroll 1
    for (int i = 0; i < 2 * TINT_BLOCK; i++) {
        uint16_t low = (uint16_t)((pairs[i] & 0xff) * tint->kept.pairs[i]) >> 8;
        uint16_t high = (uint16_t)((pairs[i] >> 8) * tint->kept.pairs[i]) & 0xff00;
        pairs[i] = (low | high) + tint->added.pairs[i];
    }
}

static void apply_tint(const struct surface *surface, const struct tint *tint) {
    const struct rect area = tint->area;
    const int stride = surface->stride;
    for (int x = tint_first_block(tint); x < area.x + area.width; x += TINT_BLOCK) {
        struct block_tint each;
        for (int i = 0; i < TINT_BLOCK; i++) {
            uint32_t inside = -(uint32_t)((x + i >= area.x) & (x + i < area.x + area.width));
            each.kept.pixels[i] =
                0x10001U * TINT_ALL - (0x10001U * (TINT_ALL - tint->kept) & inside);
            each.added.pixels[i] = tint->added & inside;
        }
        uint32_t *block = surface_row(surface, area.y) + x;
        for (int y = 0; y < area.height; y++, block += stride) {
            tint_block((channel_pair *)block, &each);
        }
    }
}

const struct kernels kernels_portable = {
    .name = "none",
    .draw_flat = draw_flat,
    .draw_upright = draw_upright,
    .shade = shade,
    .shade_mix = shade_mix,
    .apply_tint = apply_tint,
    .copy_out = surface_copy,
};
