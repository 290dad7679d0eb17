/* For AArch64 and ARMv7. A bundle is two vectors of eight lanes. */
#include "render/kernels/footprint.h"

#include <arm_neon.h>

#define INLINE static inline __attribute__((always_inline))

enum {
    HALF = LANES / 2,
    SHUFFLE_BYTES = SHUFFLE_TEXELS * sizeof(uint16_t),
};

/* Picks bytes of `table`; lanes whose control is out of range keep what they hold. */
INLINE uint8x16_t shuffle_into(uint8x16_t kept, const uint16_t *table, uint8x16_t control) {
    uint8x16_t bytes = vreinterpretq_u8_u16(vld1q_u16(table));
#ifdef __aarch64__
    return vqtbx1q_u8(kept, bytes, control);
#else
    uint8x8x2_t halves = {{vget_low_u8(bytes), vget_high_u8(bytes)}};
    return vcombine_u8(vtbx2_u8(vget_low_u8(kept), halves, vget_low_u8(control)),
                       vtbx2_u8(vget_high_u8(kept), halves, vget_high_u8(control)));
#endif
}

/* Turns texel numbers into the byte pairs that a shuffle takes. */
INLINE uint8x16_t shuffle_control(uint16x8_t index) {
    return vreinterpretq_u8_u16(vmlaq_n_u16(vdupq_n_u16(0x0100), index, 0x0202));
}

INLINE uint16x8_t covered_lanes(const struct window *window, int half, int y) {
    int16x8_t row = vdupq_n_s16((int16_t)y);
    return vandq_u16(vcgeq_s16(row, vld1q_s16(window->top.rows + half * HALF)),
                     vcltq_s16(row, vld1q_s16(window->bottom.rows + half * HALF)));
}

INLINE void store_half(struct tile_row *out, int half, uint16x8_t texels, uint16x8_t shades) {
    vst1q_u16(out->texels + half * HALF, texels);
    vst1q_u16(out->shades + half * HALF, shades);
}

INLINE void store_lanes(struct tile_row *out, int half, uint16x8_t texels, uint16x8_t shades,
                        uint16x8_t mask) {
    store_half(out, half, vbslq_u16(mask, texels, vld1q_u16(out->texels + half * HALF)),
               vbslq_u16(mask, shades, vld1q_u16(out->shades + half * HALF)));
}

INLINE uint16x8x2_t lane_numbers(bool falling) {
    static const uint16_t rising[LANES] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    uint16x8_t flip = vdupq_n_u16(falling ? LANES - 1 : 0);
    return (uint16x8x2_t){
        {veorq_u16(vld1q_u16(rising), flip), veorq_u16(vld1q_u16(rising + HALF), flip)}};
}

INLINE uint16x8x2_t fetch_flat(const struct flat_row *row, int column, uint16x8x2_t lanes_u,
                               uint16x8x2_t lanes_v) {
    struct flat_block block = flat_block_at(row, column);
    uint16x8_t least_u = vdupq_n_u16((uint16_t)(block.fractions >> 8));
    uint16x8_t least_v = vdupq_n_u16((uint16_t)(block.fractions >> 40));
    uint8x16_t control[2];
    uint8x16_t texels[2];
    for (int half = 0; half < 2; half++) {
        uint16x8_t u =
            vshrq_n_u16(vmlaq_n_u16(least_u, lanes_u.val[half], row->step_u), FLAT_STEP_BITS);
        uint16x8_t v =
            vshrq_n_u16(vmlaq_n_u16(least_v, lanes_v.val[half], row->step_v), FLAT_STEP_BITS);
        control[half] = shuffle_control(vsliq_n_u16(u, v, 3));
        texels[half] = shuffle_into(control[half], block.texels, control[half]);
    }
    int reach = (LANES - 1) * row->step_v;
    do {
        block.texels += block.stride;
        for (int half = 0; half < 2; half++) {
            control[half] = vsubq_u8(control[half], vdupq_n_u8(SHUFFLE_BYTES));
            texels[half] = shuffle_into(texels[half], block.texels, control[half]);
        }
        reach -= 1 << FLAT_STEP_BITS;
    } while (reach > 0);
    return (uint16x8x2_t){{vreinterpretq_u16_u8(texels[0]), vreinterpretq_u16_u8(texels[1])}};
}

INLINE void draw_flat_rows(struct tile_row *out, const struct coverage *coverage,
                           const struct flat *flat, struct rows rows, bool is_ragged) {
    uint16x8x2_t lanes_u = lane_numbers(flat->u_falls);
    uint16x8x2_t lanes_v = lane_numbers(flat->v_falls);
    const struct window window = *coverage->window;
    const struct flat_row *row = flat->rows + rows.top;
    int column = flat->column;
    out += rows.top - coverage->rows.top;
    for (int y = rows.top; y < rows.bottom; y++, row++, out++) {
        uint16x8x2_t texels = fetch_flat(row, column, lanes_u, lanes_v);
        uint16x8_t shades = vdupq_n_u16(row->shade);
        for (int half = 0; half < 2; half++) {
            if (is_ragged) {
                store_lanes(out, half, texels.val[half], shades, covered_lanes(&window, half, y));
            } else {
                store_half(out, half, texels.val[half], shades);
            }
        }
    }
}

static void draw_flat(struct tile_row *out, const struct coverage *coverage,
                      const struct flat *flat) {
    struct rows core = coverage_core(coverage);
    draw_flat_rows(out, coverage, flat, (struct rows){coverage->rows.top, core.top}, true);
    draw_flat_rows(out, coverage, flat, core, false);
    draw_flat_rows(out, coverage, flat, (struct rows){core.bottom, coverage->rows.bottom}, true);
}

/* Spreads each image row of the footprint over the lanes. */
static bool spread_rows(uint16x8x2_t *rows, const struct upright *upright,
                        const struct upright_footprint *footprint) {
    uint16x8_t index[2];
    for (int half = 0; half < 2; half++) {
        uint16x8_t first = vdupq_n_u16((uint16_t)footprint->first_column[half]);
        index[half] = vandq_u16(vsubq_u16(vld1q_u16(upright->columns + half * HALF), first),
                                vdupq_n_u16(upright->u_mask));
    }
    uint8x8_t too_far = vqshrn_n_u16(vorrq_u16(index[0], index[1]), 3);
    if (vget_lane_u64(vreinterpret_u64_u8(too_far), 0) != 0) {
        return false;
    }
    const uint8x16_t control[2] = {shuffle_control(index[0]), shuffle_control(index[1])};
    const int first_column[2] = {footprint->first_column[0], footprint->first_column[1]};
    for (int i = 0; i < footprint->row_count; i++) {
        const uint16_t *row = upright_image_row(upright, footprint->first_v + i);
        for (int half = 0; half < 2; half++) {
            rows[i].val[half] = vreinterpretq_u16_u8(
                shuffle_into(control[half], row + first_column[half], control[half]));
        }
    }
    return true;
}

struct upright_job {
    const struct upright *upright;
    const struct window *window;
    const uint16x8x2_t *spread;
    uint32_t origin;
};

/* The top halves of eight 32-bit lanes. */
INLINE uint16x8_t high_halves(uint32x4_t left, uint32x4_t right) {
    return vuzpq_u16(vreinterpretq_u16_u32(left), vreinterpretq_u16_u32(right)).val[1];
}

/* `rows` lie on one side of the horizon. */
INLINE void draw_upright_rows(struct tile_row *out, const struct upright_job *job, struct rows rows,
                              int rows_per_line, bool is_ragged) {
    const struct upright *upright = job->upright;
    const uint16x8x2_t *spread = job->spread;
    const struct window window = *job->window;
    int half_rows = 2 * rows.top + 1 - upright->horizon;
    struct least_v least = upright_least_v(upright, job->origin, half_rows);
    uint32x4_t v[4];
    uint32x4_t steps[4];
    for (int i = 0; i < 4; i++) {
        uint32x4_t half_steps = vreinterpretq_u32_s32(vld1q_s32(upright->half_steps + 4 * i));
        v[i] = vmlaq_n_u32(vdupq_n_u32(job->origin), half_steps, half_rows);
        steps[i] = vshlq_n_u32(half_steps, 1);
    }
    const uint16x8_t shades[2] = {vld1q_u16(upright->shades), vld1q_u16(upright->shades + HALF)};
    uint16x8_t holes = vdupq_n_u16(upright->is_see_through ? TEXEL_TRANSPARENT : 0);

    for (int y = rows.top; y < rows.bottom; y++, out++, least.v += least.step) {
        uint32_t first = least.v >> TEXEL_BITS;
        const uint16x8_t lanes_v[2] = {high_halves(v[0], v[1]), high_halves(v[2], v[3])};
        const uint16x8x2_t *line = spread + first;
        uint16x8x2_t texels = line[0];
        for (int i = 1; i < rows_per_line; i++) {
            uint16x8_t start = vdupq_n_u16((uint16_t)((first + i) << (TEXEL_BITS - 16)));
            for (int half = 0; half < 2; half++) {
                texels.val[half] =
                    vbslq_u16(vcgeq_u16(lanes_v[half], start), line[i].val[half], texels.val[half]);
            }
        }
        for (int half = 0; half < 2; half++) {
            if (is_ragged) {
                uint16x8_t mask =
                    vbicq_u16(covered_lanes(&window, half, y), vtstq_u16(texels.val[half], holes));
                store_lanes(out, half, texels.val[half], shades[half], mask);
            } else {
                store_half(out, half, texels.val[half], shades[half]);
            }
        }
        for (int i = 0; i < 4; i++) {
            v[i] = vaddq_u32(v[i], steps[i]);
        }
    }
}

/* Constant counts let the compiler drop the inner loop in the usual cases. */
INLINE void draw_upright_run(struct tile_row *out, const struct upright_job *job, struct rows rows,
                             int rows_per_line, bool is_ragged) {
    if (rows_per_line == 1) {
        draw_upright_rows(out, job, rows, 1, is_ragged);
    } else if (rows_per_line == 2) {
        draw_upright_rows(out, job, rows, 2, is_ragged);
    } else {
        draw_upright_rows(out, job, rows, rows_per_line, is_ragged);
    }
}

static void draw_upright(struct tile_row *out, const struct coverage *coverage,
                         const struct upright *upright) {
    struct upright_footprint footprint;
    uint16x8x2_t spread[MAX_FOOTPRINT_ROWS];
    if (!upright_find_footprint(upright, coverage->rows, &footprint) ||
        !spread_rows(spread, upright, &footprint)) {
        kernels_portable.draw_upright(out, coverage, upright);
        return;
    }
    struct upright_job job = {upright, coverage->window, spread, footprint.origin};
    for (struct upright_run run = upright_run_at(upright, coverage, coverage->rows.top);
         !rows_are_empty(run.rows); run = upright_run_at(upright, coverage, run.rows.bottom)) {
        struct tile_row *first = out + (run.rows.top - coverage->rows.top);
        if (run.is_ragged) {
            draw_upright_run(first, &job, run.rows, footprint.rows_per_line, true);
        } else {
            draw_upright_run(first, &job, run.rows, footprint.rows_per_line, false);
        }
    }
}

/* With a channel in bits 5 to 9 and the shade times 16, the doubled product's high half is
 * (channel * shade) >> SHADE_BITS. */
INLINE uint16x8_t shade_channel(uint16x8_t shifted_texels, uint16x8_t scaled_shades) {
    int16x8_t channel = vreinterpretq_s16_u16(vandq_u16(shifted_texels, vdupq_n_u16(0x03e0)));
    return vreinterpretq_u16_s16(vqdmulhq_s16(channel, vreinterpretq_s16_u16(scaled_shades)));
}

/* Eight pixels, as two vectors of four. */
INLINE uint16x8x2_t shade_half(const struct tile_row *row, int half) {
    uint16x8_t texels = vld1q_u16(row->texels + half * HALF);
    uint16x8_t shades = vshlq_n_u16(vld1q_u16(row->shades + half * HALF), 4);
    uint16x8_t red = shade_channel(vshrq_n_u16(texels, 5), shades);
    uint16x8_t green = shade_channel(texels, shades);
    uint16x8_t blue = shade_channel(vshlq_n_u16(texels, 5), shades);
    return vzipq_u16(vsliq_n_u16(blue, green, 8), red);
}

INLINE void shade_tile(uint32_t *pixels, int stride, struct tile_view tile, bool mixes) {
    for (int y = 0; y < tile.row_count; y++) {
        const struct tile_row *row = tile.rows + y;
        uint8_t *out = (uint8_t *)(pixels + (ptrdiff_t)y * stride);
        for (int bundle = 0; bundle < tile.bundle_count; bundle++, row += tile.bundle_stride) {
            const uint16x8x2_t halves[2] = {shade_half(row, 0), shade_half(row, 1)};
            for (int i = 0; i < 4; i++, out += sizeof(uint8x16_t)) {
                uint8x16_t four = vreinterpretq_u8_u16(halves[i / 2].val[i % 2]);
                vst1q_u8(out, mixes ? vrhaddq_u8(four, vld1q_u8(out)) : four);
            }
        }
    }
}

/* ARM cores notice whole cache lines being written, and stream them out unasked. */
static void shade(uint32_t *pixels, int stride, const struct tile_view *tile, bool is_final) {
    (void)is_final;
    shade_tile(pixels, stride, *tile, false);
}

static void shade_mix(uint32_t *pixels, int stride, const struct tile_view *tile) {
    shade_tile(pixels, stride, *tile, true);
}

static void apply_tint(const struct surface *surface, const struct tint *tint) {
    static const uint32_t lanes[TINT_BLOCK / 2] = {0, 1, 2, 3};
    const struct rect area = tint->area;
    const int stride = surface->stride;
    uint8x8_t kept = vdup_n_u8((uint8_t)tint->kept);
    uint8x16_t added = vreinterpretq_u8_u32(vdupq_n_u32(tint->added));
    for (int x = tint_first_block(tint); x < area.x + area.width; x += TINT_BLOCK) {
        uint8x16_t inside[2];
        for (int half = 0; half < 2; half++) {
            uint32x4_t from_left = vaddq_u32(vld1q_u32(lanes), vdupq_n_u32(x + 4 * half - area.x));
            inside[half] = vreinterpretq_u8_u32(vcltq_u32(from_left, vdupq_n_u32(area.width)));
        }
        uint32_t *block = surface_row(surface, area.y) + x;
        for (int y = 0; y < area.height; y++, block += stride) {
            for (int half = 0; half < 2; half++) {
                uint8_t *four = (uint8_t *)(block + 4 * half);
                uint8x16_t pixels = vld1q_u8(four);
                uint8x16_t dimmed =
                    vcombine_u8(vshrn_n_u16(vmull_u8(vget_low_u8(pixels), kept), 8),
                                vshrn_n_u16(vmull_u8(vget_high_u8(pixels), kept), 8));
                vst1q_u8(four, vbslq_u8(inside[half], vaddq_u8(dimmed, added), pixels));
            }
        }
    }
}

const struct kernels kernels_neon = {
    .name = "neon",
    .draw_flat = draw_flat,
    .draw_upright = draw_upright,
    .shade = shade,
    .shade_mix = shade_mix,
    .apply_tint = apply_tint,
    .copy_out = surface_copy,
};
