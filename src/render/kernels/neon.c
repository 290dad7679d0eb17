/* For AArch64 and ARMv7. A bundle is two vectors of 16-bit lanes, or four of pixels. */
#include "render/kernels/shared.h"

#include <arm_neon.h>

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

INLINE uint8x16_t shuffle(const uint16_t *table, uint8x16_t control) {
#ifdef __aarch64__
    return vqtbl1q_u8(vreinterpretq_u8_u16(vld1q_u16(table)), control);
#else
    return shuffle_into(control, table, control);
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

INLINE uint8x16_t narrow_masks(uint16x8_t left, uint16x8_t right) {
    return vuzpq_u8(vreinterpretq_u8_u16(left), vreinterpretq_u8_u16(right)).val[0];
}

/* All the bits of each pixel that the window covers on row `y`. */
INLINE uint32x4x4_t covered_pixels(const struct window *window, int y) {
    uint16x8_t left = covered_lanes(window, 0, y), right = covered_lanes(window, 1, y);
    uint16x8x2_t first = vzipq_u16(left, left), second = vzipq_u16(right, right);
    return (uint32x4x4_t){{vreinterpretq_u32_u16(first.val[0]), vreinterpretq_u32_u16(first.val[1]),
                           vreinterpretq_u32_u16(second.val[0]),
                           vreinterpretq_u32_u16(second.val[1])}};
}

INLINE void store_covered(uint32_t *out, const uint32_t *pixels, const struct window *window,
                          int y) {
    uint32x4x4_t covered = covered_pixels(window, y);
    for (int i = 0; i < 4; i++) {
        vst1q_u32(out + 4 * i,
                  vbslq_u32(covered.val[i], vld1q_u32(pixels + 4 * i), vld1q_u32(out + 4 * i)));
    }
}

INLINE uint16x8x2_t lane_numbers(bool falling, uint16_t scale) {
    static const uint16_t rising[LANES] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    uint16x8_t flip = vdupq_n_u16(falling ? LANES - 1 : 0);
    return (uint16x8x2_t){{vmulq_n_u16(veorq_u16(vld1q_u16(rising), flip), scale),
                           vmulq_n_u16(veorq_u16(vld1q_u16(rising + HALF), flip), scale)}};
}

/* The high byte of `least + lane * step` in each lane. */
INLINE uint8x16_t step_across(uint16_t least, uint16x8x2_t lanes, const uint16_t *step) {
    uint16x8_t first = vdupq_n_u16(least), steps = vld1q_dup_u16(step);
    return vcombine_u8(vaddhn_u16(first, vmulq_u16(lanes.val[0], steps)),
                       vaddhn_u16(first, vmulq_u16(lanes.val[1], steps)));
}

/* With u doubled, the top four bits of v and of u together count bytes into the block. */
INLINE uint16x8x2_t fetch_flat(const struct flat_row *row, int column, uint16x8x2_t twice_lanes_u,
                               uint16x8x2_t lanes_v) {
    struct flat_block block = flat_block_at(row, column);
    uint8x16_t offsets =
        vsriq_n_u8(step_across((uint16_t)(block.fractions >> 40), lanes_v, &row->step_v),
                   step_across((uint16_t)(block.fractions >> 7), twice_lanes_u, &row->step_u), 4);
    uint8x16x2_t pairs =
        vzipq_u8(vbicq_u8(offsets, vdupq_n_u8(1)), vorrq_u8(offsets, vdupq_n_u8(1)));
    uint8x16_t control[2] = {pairs.val[0], pairs.val[1]};
    uint8x16_t texels[2] = {shuffle(block.texels, control[0]), shuffle(block.texels, control[1])};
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

struct lights {
    int16x8_t halves[CHANNEL_COUNT][2];
};

INLINE struct lights lights_of_knot(const struct light_knot *knot, int channel_count) {
    int span = knot->last_lane - knot->first_lane;
    uint16x8x2_t lanes = lane_numbers(false, 1);
    int16x4_t left = vld1_s16(knot->left.channels);
    int16x4_t change = vsub_s16(vld1_s16(knot->right.channels), left);
    struct lights lights;
    lights.halves[CHANNEL_GLOW][0] = lights.halves[CHANNEL_GLOW][1] = vdupq_n_s16(0);
    for (int half = 0; half < 2; half++) {
        uint16x8_t along = vminq_u16(vqsubq_u16(lanes.val[half], vdupq_n_u16(knot->first_lane)),
                                     vdupq_n_u16((uint16_t)span));
        int16x8_t share = vmulq_n_s16(vreinterpretq_s16_u16(along), shares[span]);
        lights.halves[0][half] =
            vaddq_s16(vdupq_lane_s16(left, 0), vqrdmulhq_lane_s16(share, change, 0));
        lights.halves[1][half] =
            vaddq_s16(vdupq_lane_s16(left, 1), vqrdmulhq_lane_s16(share, change, 1));
        lights.halves[2][half] =
            vaddq_s16(vdupq_lane_s16(left, 2), vqrdmulhq_lane_s16(share, change, 2));
        if (channel_count > COLOUR_COUNT) {
            lights.halves[3][half] =
                vaddq_s16(vdupq_lane_s16(left, 3), vqrdmulhq_lane_s16(share, change, 3));
        }
    }
    return lights;
}

/* The light on its way down from one knot to the next, where it is `end`. */
struct ramp {
    struct lights light, step, end;
};

INLINE void ramp_begin_at(struct ramp *ramp, const struct light_knot *knots, int channel_count) {
    int16_t share = shares[knots[1].row - knots[0].row];
    struct lights end = lights_of_knot(&knots[1], channel_count);
#pragma GCC unroll 8
    for (int i = 0; i < 2 * channel_count; i++) {
        int16x8_t start = ramp->light.halves[i / 2][i % 2] = ramp->end.halves[i / 2][i % 2];
        ramp->end.halves[i / 2][i % 2] = end.halves[i / 2][i % 2];
        ramp->step.halves[i / 2][i % 2] =
            vqrdmulhq_n_s16(vsubq_s16(end.halves[i / 2][i % 2], start), share);
    }
}

INLINE void ramp_advance(struct ramp *ramp, int channel_count) {
#pragma GCC unroll 8
    for (int i = 0; i < 2 * channel_count; i++) {
        ramp->light.halves[i / 2][i % 2] =
            vaddq_s16(ramp->light.halves[i / 2][i % 2], ramp->step.halves[i / 2][i % 2]);
    }
}

INLINE uint8x16_t narrow_channel(const int16x8_t halves[2]) {
    return vcombine_u8(vqmovun_s16(halves[0]), vqmovun_s16(halves[1]));
}

/* With a channel in bits 5 to 9, the doubled product's rounded high half is
 * (channel * light + 512) / 1024. Gives planes, with the top bytes clear. */
INLINE uint8x16x4_t shade(uint16x8x2_t texels, const struct lights *lights,
                          const uint8x16_t haze[COLOUR_COUNT], bool has_glow) {
    int16x8_t colours[COLOUR_COUNT][2];
    for (int half = 0; half < 2; half++) {
        int16x8_t plain = vreinterpretq_s16_u16(texels.val[half]);
        const int16x8_t shifted[COLOUR_COUNT] = {vshlq_n_s16(plain, 5), plain,
                                                 vshrq_n_s16(plain, 5)};
        int16x8_t glow = vandq_s16(vshrq_n_s16(plain, 15), lights->halves[CHANNEL_GLOW][half]);
        for (int i = 0; i < COLOUR_COUNT; i++) {
            int16x8_t light =
                has_glow ? vmaxq_s16(lights->halves[i][half], glow) : lights->halves[i][half];
            colours[i][half] = vqrdmulhq_s16(vandq_s16(shifted[i], vdupq_n_s16(0x03e0)), light);
        }
    }
    return (uint8x16x4_t){{vqaddq_u8(narrow_channel(colours[0]), haze[0]),
                           vqaddq_u8(narrow_channel(colours[1]), haze[1]),
                           vqaddq_u8(narrow_channel(colours[2]), haze[2]), vdupq_n_u8(0)}};
}

INLINE void draw_flat_rows(uint32_t *out, const struct coverage *coverage, const struct flat *flat,
                           bool has_knots, bool has_glow) {
    const int channel_count = COLOUR_COUNT + has_glow;
    const uint16x8x2_t twice_lanes_u = lane_numbers(flat->u_falls, 2),
                       lanes_v = lane_numbers(flat->v_falls, 1);
    const struct coverage local = *coverage;
    const int column = flat->column;
    const struct light_knot *knot = flat->knots;
    const struct flat_row *row = flat->rows + local.rows.top;
    struct ramp ramp = {0};
    if (has_knots) {
        ramp.end = lights_of_knot(knot, channel_count);
    }
    for (int y = local.rows.top; y < local.rows.bottom;) {
        int end = local.rows.bottom;
        if (has_knots) {
            ramp_begin_at(&ramp, knot++, channel_count);
            end = knot->row;
        }
        for (; y < end;
             y++, row++, out += TILE_WIDTH, ramp_advance(&ramp, has_knots ? channel_count : 0)) {
            for (int i = 0; i < channel_count && !has_knots; i++) {
                ramp.light.halves[i][0] = ramp.light.halves[i][1] =
                    vld1q_dup_s16(&row->light.channels[i]);
            }
            uint8x8_t bytes = vreinterpret_u8_u32(vld1_dup_u32(&row->haze));
            const uint8x16_t haze[COLOUR_COUNT] = {vdupq_lane_u8(bytes, 0), vdupq_lane_u8(bytes, 1),
                                                   vdupq_lane_u8(bytes, 2)};
            uint8x16x4_t planes =
                shade(fetch_flat(row, column, twice_lanes_u, lanes_v), &ramp.light, haze, has_glow);
            uint32_t ragged[LANES];
            vst4q_u8((uint8_t *)(coverage_is_core(&local, y) ? out : ragged), planes);
            if (!coverage_is_core(&local, y)) {
                store_covered(out, ragged, local.window, y);
            }
        }
    }
}

static void draw_flat(uint32_t *out, const struct coverage *coverage, const struct flat *flat) {
    if (flat->has_glow) {
        draw_flat_rows(out, coverage, flat, flat->knots != NULL, true);
    } else if (flat->knots != NULL) {
        draw_flat_rows(out, coverage, flat, true, false);
    } else {
        draw_flat_rows(out, coverage, flat, false, false);
    }
}

/* How to pick the lanes' texels from a row of the image. */
struct picker {
    uint8x16_t controls[2];
    int first_columns[2];
    bool can_shuffle;
};

INLINE struct picker picker_make(const struct upright *upright) {
    struct picker picker;
    uint16x8_t index[2];
    for (int half = 0; half < 2; half++) {
        picker.first_columns[half] = upright_first_column(upright, half);
        uint16x8_t first = vdupq_n_u16((uint16_t)picker.first_columns[half]);
        index[half] = vandq_u16(vsubq_u16(vld1q_u16(upright->columns + half * HALF), first),
                                vdupq_n_u16((uint16_t)upright->u_mask));
        picker.controls[half] = shuffle_control(index[half]);
    }
    uint8x8_t too_far = vqshrn_n_u16(vorrq_u16(index[0], index[1]), 3);
    picker.can_shuffle =
        picker.first_columns[0] >= 0 && vget_lane_u64(vreinterpret_u64_u8(too_far), 0) == 0;
    return picker;
}

INLINE uint16x8x2_t pick_texels(const struct picker *picker, const uint16_t *row,
                                const uint16_t *columns, bool can_shuffle) {
    uint16x8x2_t picked;
    if (can_shuffle) {
        for (int half = 0; half < 2; half++) {
            picked.val[half] = vreinterpretq_u16_u8(
                shuffle(row + picker->first_columns[half], picker->controls[half]));
        }
        return picked;
    }
    uint16_t texels[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        texels[lane] = row[columns[lane]];
    }
    return (uint16x8x2_t){{vld1q_u16(texels), vld1q_u16(texels + HALF)}};
}

INLINE void shade_rows(struct shaded_row *out, const struct upright *upright,
                       const struct light_knot *knots, int end_row, struct picker picker,
                       bool can_shuffle, bool is_see_through, bool has_glow) {
    const int channel_count = COLOUR_COUNT + has_glow;
    const struct image_rows image = upright->image;
    const struct lights wide_haze = lights_of_knot(&upright->haze, COLOUR_COUNT);
    const uint8x16_t haze[COLOUR_COUNT] = {narrow_channel(wide_haze.halves[0]),
                                           narrow_channel(wide_haze.halves[1]),
                                           narrow_channel(wide_haze.halves[2])};
    const uint16x8_t hole = vdupq_n_u16(TEXEL_HOLE);
    struct ramp ramp = {0};
    ramp.end = lights_of_knot(knots, channel_count);
    for (int row = knots->row; row < end_row;) {
        ramp_begin_at(&ramp, knots++, channel_count);
        for (int end = knots->row; row < end; row++, out++, ramp_advance(&ramp, channel_count)) {
            uint16x8x2_t texels =
                pick_texels(&picker, image_rows_at(&image, row), upright->columns, can_shuffle);
            uint8x16x4_t planes = shade(texels, &ramp.light, haze, has_glow);
            if (is_see_through) {
                planes.val[3] =
                    narrow_masks(vceqq_u16(texels.val[0], hole), vceqq_u16(texels.val[1], hole));
            }
            vst4q_u8((uint8_t *)out, planes);
        }
    }
}

static void shade_upright(struct shaded_row *out, const struct upright *upright,
                          const struct light_knot *knots, int end_row) {
    const struct picker picker = picker_make(upright);
    if (!picker.can_shuffle || upright->has_glow) {
        shade_rows(out, upright, knots, end_row, picker, picker.can_shuffle,
                   upright->is_see_through, upright->has_glow);
    } else if (upright->is_see_through) {
        shade_rows(out, upright, knots, end_row, picker, true, true, false);
    } else {
        shade_rows(out, upright, knots, end_row, picker, true, false, false);
    }
}

INLINE void stretch_rows(uint32_t *out, const struct window *window, const struct upright *upright,
                         const struct footprint *footprint, struct rows rows, int rows_per_line,
                         enum edges edges) {
    const struct shaded_row *shaded = footprint->rows;
    struct walk least = upright_least_walk(upright, footprint, rows.top);
    uint32x4_t v[4], steps[4];
    for (int i = 0; i < 4; i++) {
        uint32x4_t half_steps = vreinterpretq_u32_s32(vld1q_s32(upright->half_steps + 4 * i));
        v[i] = vmlaq_n_u32(vdupq_n_u32(footprint->origin), half_steps,
                           2 * rows.top + 1 - upright->horizon);
        steps[i] = vshlq_n_u32(half_steps, 1);
    }
    for (int y = rows.top; y < rows.bottom; y++, out += TILE_WIDTH, least.v += least.step) {
        const struct shaded_row *row = shaded + (least.v >> TEXEL_BITS);
        uint32x4_t last_v = vdupq_n_u32(least.v | ((1 << TEXEL_BITS) - 1)); /* of that row */
        uint32x4_t pixels[4];
        for (int i = 0; i < 4; i++) {
            pixels[i] = vld1q_u32(row->pixels + 4 * i);
        }
        for (int below = 1; below < rows_per_line; below++) {
            for (int i = 0; i < 4; i++) {
                pixels[i] = vbslq_u32(vcgtq_u32(v[i], last_v), vld1q_u32(row[below].pixels + 4 * i),
                                      pixels[i]);
            }
            last_v = vaddq_u32(last_v, vdupq_n_u32(1 << TEXEL_BITS));
        }
        uint32x4x4_t covered = covered_pixels(window, y);
        for (int i = 0; i < 4; i++) {
            if (edges != EDGES_NONE) {
                /* A hole is greater than any colour, and an uncovered pixel's limit is 0. */
                uint32x4_t drawn = vcgtq_u32(edges == EDGES_RAGGED ? vshrq_n_u32(covered.val[i], 1)
                                                                   : vdupq_n_u32(PIXEL_ABSENT),
                                             pixels[i]);
                pixels[i] = vbslq_u32(drawn, pixels[i], vld1q_u32(out + 4 * i));
            }
            v[i] = vaddq_u32(v[i], steps[i]);
        }
        for (int i = 0; i < 4; i++) {
            vst1q_u32(out + 4 * i, pixels[i]);
        }
    }
}

static void stretch_upright(uint32_t *out, const struct coverage *coverage,
                            const struct upright *upright, const struct footprint *footprint) {
    stretch_in_runs(out, coverage, upright, footprint, stretch_rows);
}

static void darken(uint32_t *out, const struct coverage *coverage) {
    const struct window window = *coverage->window;
    for (int y = coverage->rows.top, end = coverage->rows.bottom; y < end; y++, out += TILE_WIDTH) {
        uint32x4x4_t covered = covered_pixels(&window, y);
        for (int i = 0; i < 4; i++) {
            uint32x4_t pixels = vld1q_u32(out + 4 * i);
            uint32x4_t quarter = vandq_u32(vshrq_n_u32(pixels, 2), vdupq_n_u32(0x3f3f3f));
            vst1q_u32(out + 4 * i, vsubq_u32(pixels, vandq_u32(quarter, covered.val[i])));
        }
    }
}

/* Each byte times its share of 256. */
INLINE uint8x16_t dim(uint8x16_t bytes, uint8x16_t kept) {
    uint16x8_t low = vmull_u8(vget_low_u8(bytes), vget_low_u8(kept));
#ifdef __aarch64__
    uint16x8_t high = vmull_high_u8(bytes, kept);
#else
    uint16x8_t high = vmull_u8(vget_high_u8(bytes), vget_high_u8(kept));
#endif
    return vuzpq_u8(vreinterpretq_u8_u16(low), vreinterpretq_u8_u16(high)).val[1];
}

static void apply_tint(const struct surface *surface, const struct tint *tint) {
    static const uint32_t lanes[TINT_BLOCK / 2] = {0, 1, 2, 3};
    const struct rect area = tint->area;
    const int stride = surface->stride;
    uint8x16_t kept = vdupq_n_u8((uint8_t)tint->kept);
    uint8x16_t added = vreinterpretq_u8_u32(vdupq_n_u32(tint->added));
    for (int x = tint_first_block(tint); x < area.x + area.width; x += TINT_BLOCK) {
        uint8x16_t inside[2];
        for (int half = 0; half < 2; half++) {
            uint32x4_t from_left = vaddq_u32(vld1q_u32(lanes), vdupq_n_u32(x + 4 * half - area.x));
            inside[half] = vreinterpretq_u8_u32(vcltq_u32(from_left, vdupq_n_u32(area.width)));
        }
        uint32_t *block = surface_row(surface, area.y) + x;
#pragma GCC unroll 4
        for (int y = 0; y < area.height; y++, block += stride) {
            for (int half = 0; half < 2; half++) {
                uint8_t *four = (uint8_t *)(block + 4 * half);
                uint8x16_t pixels = vld1q_u8(four);
                vst1q_u8(four, vbslq_u8(inside[half], vaddq_u8(dim(pixels, kept), added), pixels));
            }
        }
    }
}

/* ARM cores notice whole cache lines being written, and stream them out unasked. */
static void copy_out(const struct surface *target, const struct surface *source) {
    const struct surface to = *target, from = *source;
    if (to.width != TILE_WIDTH) {
        surface_copy(target, source);
        return;
    }
    for (int y = 0; y < to.height; y++) {
        uint32_t *restrict out = surface_row(&to, y);
        const uint32_t *restrict in = surface_row(&from, y);
#pragma GCC unroll 12
        for (int x = 0; x < TILE_WIDTH; x += 8) {
            uint32x4_t left = vld1q_u32(in + x), right = vld1q_u32(in + x + 4);
            vst1q_u32(out + x, left);
            vst1q_u32(out + x + 4, right);
        }
    }
}

const struct kernels kernels_neon = {
    .name = "neon",
    .draw_flat = draw_flat,
    .shade_upright = shade_upright,
    .stretch_upright = stretch_upright,
    .darken = darken,
    .apply_tint = apply_tint,
    .copy_out = copy_out,
};
