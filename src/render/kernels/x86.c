/* The kernels for x86, compiled once for AVX2 and once for SSE4.1. A bundle is one vector of 16-bit
 * lanes, or two of pixels. Unpacking works within each half of a vector, so the 16-bit lanes are
 * kept in the order that it turns into whole rows: 0-3, 8-11, 4-7 and 12-15. */
#include "render/kernels/x86_vector.h"

INLINE __m128i load_half(const void *from) {
    return _mm_loadu_si128(from);
}

INLINE vector load_twice(const void *from) {
    return twice(load_half(from));
}

/* Turns texel numbers into the byte pairs that a shuffle takes. */
INLINE vector shuffle_control(vector index) {
    vector both_bytes = hidden(words(0x0202)); /* or GCC multiplies in three steps */
    return add_16(multiply_16(index, both_bytes), words(0x0100));
}

INLINE vector in_unpacking_order(vector lanes) {
    return swap_middle_quarters(lanes);
}

INLINE vector lane_numbers(bool falling) {
    static const int16_t rising[LANES] = {0, 1, 2, 3, 8, 9, 10, 11, 4, 5, 6, 7, 12, 13, 14, 15};
    return falling ? subtract_16(words(LANES - 1), load(rising)) : load(rising);
}

struct pixels {
    vector left, right;
};

INLINE struct pixels load_pixels(const uint32_t *from) {
    return (struct pixels){load(from), load(from + LANES / 2)};
}

INLINE void store_pixels(uint32_t *to, struct pixels pixels) {
    store(to, pixels.left);
    store(to + LANES / 2, pixels.right);
}

INLINE struct pixels pick_pixels(struct pixels clear, struct pixels set, struct pixels signs) {
    return (struct pixels){pick_by_sign_32(clear.left, set.left, signs.left),
                           pick_by_sign_32(clear.right, set.right, signs.right)};
}

/* Has the sign bit set in each pixel of row `y` that the window covers. */
INLINE struct pixels covered_pixels(const struct window *window, int y) {
    vector covered = in_unpacking_order(not_and_bits(subtract_16(words(y), load(&window->top)),
                                                     subtract_16(words(y), load(&window->bottom))));
    return (struct pixels){unpack_low_16(covered, covered), unpack_high_16(covered, covered)};
}

/* Fills the lanes with the word that starts at `first_byte` of a repeated 64-bit value. */
INLINE vector pick_word(vector repeated, int first_byte) {
    return shuffle_8(repeated, words((first_byte + 1) << 8 | first_byte));
}

INLINE vector fetch_flat(const struct flat_row *row, int column, vector lanes_u, vector lanes_v) {
    struct flat_block block = flat_block_at(row, column);
    vector fractions = qwords(block.fractions);
    vector u = add_16(pick_word(fractions, 1), multiply_16(lanes_u, words(row->step_u)));
    vector v = add_16(pick_word(fractions, 5), multiply_16(lanes_v, words(row->step_v)));
    vector control = shuffle_control(shift_right_u16(u, FLAT_STEP_BITS));
    vector texels = shuffle_8(load_twice(block.texels), control);
#pragma GCC unroll 8
    for (int i = 1; i < FLAT_BLOCK; i++) {
        vector lower = shuffle_8(load_twice(block.texels + i * block.stride), control);
        texels = pick_by_sign_8(texels, lower, greater_16(v, words((i << FLAT_STEP_BITS) - 1)));
        if (row->step_v <= (i << FLAT_STEP_BITS) / (LANES - 1)) {
            break;
        }
    }
    return texels;
}

/* Apart from shading them, so that the processor can work on more rows at once. */
INLINE void fetch_flat_rows(vector *texels, const struct flat *flat, struct rows rows) {
    const vector lanes_u = lane_numbers(flat->u_falls), lanes_v = lane_numbers(flat->v_falls);
    const int column = flat->column;
    for (const struct flat_row *row = flat->rows + rows.top, *end = flat->rows + rows.bottom;
         row < end; row++) {
        *texels++ = fetch_flat(row, column, lanes_u, lanes_v);
    }
}

struct lights {
    vector channels[CHANNEL_COUNT];
};

INLINE struct lights lights_of_knot(const struct light_knot *knot, int channel_count) {
    struct lights lights;
    lights.channels[CHANNEL_GLOW] = words(0);
    if (knot->left.all == knot->right.all) {
        for (int i = 0; i < channel_count; i++) {
            lights.channels[i] = words(knot->left.channels[i]);
        }
        return lights;
    }
    int span = knot->last_lane - knot->first_lane;
    vector along =
        min_16(subtract_clamped_u16(lane_numbers(false), words(knot->first_lane)), words(span));
    vector share = multiply_16(along, words(shares[span]));
    vector left = qwords(knot->left.all);
    vector change = subtract_16(qwords(knot->right.all), left);
    for (int i = 0; i < channel_count; i++) {
        lights.channels[i] =
            add_16(pick_word(left, 2 * i), scale_16(pick_word(change, 2 * i), share));
    }
    return lights;
}

/* The light on its way down from one knot to the next, where it is `end`. */
struct ramp {
    struct lights light, step, end;
};

INLINE void ramp_begin_at(struct ramp *ramp, const struct light_knot *knots, int channel_count) {
    vector share = words(shares[knots[1].row - knots[0].row]);
    ramp->light = ramp->end;
    ramp->end = lights_of_knot(&knots[1], channel_count);
    for (int i = 0; i < channel_count; i++) {
        ramp->step.channels[i] =
            scale_16(subtract_16(ramp->end.channels[i], ramp->light.channels[i]), share);
    }
}

INLINE void ramp_advance(struct ramp *ramp, int channel_count) {
    for (int i = 0; i < channel_count; i++) {
        ramp->light.channels[i] = add_16(ramp->light.channels[i], ramp->step.channels[i]);
    }
}

/* With a channel in bits 5 to 9, the rounded high half is (channel * light + 512) / 1024. */
INLINE struct lights shade(vector texels, struct lights lights, bool has_glow) {
    const vector shifted[COLOUR_COUNT] = {shift_left_16(texels, 5), texels,
                                          shift_right_u16(texels, 5)};
    vector glow = and_bits(shift_right_16(texels, 15), lights.channels[CHANNEL_GLOW]);
    for (int i = 0; i < COLOUR_COUNT; i++) {
        vector light = has_glow ? max_16(lights.channels[i], glow) : lights.channels[i];
        lights.channels[i] = scale_16(and_bits(shifted[i], words(0x03e0)), light);
    }
    return lights;
}

INLINE struct pixels pack(struct lights colours, vector top_bytes) {
    vector blue_red =
        pack_clamped_u8(colours.channels[CHANNEL_BLUE], colours.channels[CHANNEL_RED]);
    vector green_top = pack_clamped_u8(colours.channels[CHANNEL_GREEN], top_bytes);
    vector low = unpack_low_8(blue_red, green_top);
    vector high = unpack_high_8(blue_red, green_top);
    return (struct pixels){unpack_low_16(low, high), unpack_high_16(low, high)};
}

INLINE void draw_flat_rows(uint32_t *out, const struct coverage *coverage, const struct flat *flat,
                           const vector *texels, bool has_knots, bool has_glow) {
    const int channel_count = COLOUR_COUNT + has_glow;
    const struct coverage local = *coverage;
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
        for (; y < end; y++, row++, out += TILE_WIDTH, ramp_advance(&ramp, channel_count)) {
            for (int i = 0; i < channel_count && !has_knots; i++) {
                ramp.light.channels[i] = words(row->light.channels[i]);
            }
            struct pixels pixels = pack(shade(*texels++, ramp.light, has_glow), words(0));
            vector haze = dwords(row->haze);
            pixels = (struct pixels){add_clamped_u8(pixels.left, haze),
                                     add_clamped_u8(pixels.right, haze)};
            if (!coverage_is_core(&local, y)) {
                pixels = pick_pixels(load_pixels(out), pixels, covered_pixels(local.window, y));
            }
            store_pixels(out, pixels);
        }
    }
}

static void draw_flat(uint32_t *out, const struct coverage *coverage, const struct flat *flat) {
    vector texels[TILE_HEIGHT];
    fetch_flat_rows(texels, flat, coverage->rows);
    if (flat->has_glow) {
        draw_flat_rows(out, coverage, flat, texels, flat->knots != NULL, true);
    } else if (flat->knots != NULL) {
        draw_flat_rows(out, coverage, flat, texels, true, false);
    } else {
        draw_flat_rows(out, coverage, flat, texels, false, false);
    }
}

/* How to pick the lanes' texels from a row of the image. */
struct picker {
    vector control;
    ptrdiff_t left, right;
    bool can_shuffle;
};

INLINE struct picker picker_make(const struct upright *upright) {
    int left = upright_first_column(upright, 0), right = upright_first_column(upright, 1);
    vector first = join(_mm_set1_epi16((short)left), _mm_set1_epi16((short)right));
    vector index = and_bits(subtract_16(load(upright->columns), first), words(upright->u_mask));
    return (struct picker){shuffle_control(index), left, right,
                           left >= 0 && share_no_bit(index, words(-SHUFFLE_TEXELS))};
}

INLINE vector pick_texels(const struct picker *picker, const uint16_t *row, const uint16_t *columns,
                          bool can_shuffle) {
    if (can_shuffle) {
        vector texels = join(load_half(row + picker->left), load_half(row + picker->right));
        return in_unpacking_order(shuffle_8(texels, picker->control));
    }
    uint16_t texels[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        texels[lane] = row[columns[lane]];
    }
    return in_unpacking_order(load(texels));
}

INLINE void shade_rows(struct shaded_row *out, const struct upright *upright,
                       const struct light_knot *knots, int end_row, struct picker picker,
                       bool can_shuffle, bool is_see_through, bool has_glow) {
    const int channel_count = COLOUR_COUNT + has_glow;
    const struct image_rows image = upright->image;
    const struct lights haze = lights_of_knot(&upright->haze, COLOUR_COUNT);
    struct ramp ramp;
    ramp.end = lights_of_knot(knots, channel_count);
    for (int row = knots->row; row < end_row;) {
        ramp_begin_at(&ramp, knots++, channel_count);
        for (int end = knots->row; row < end; row++, out++, ramp_advance(&ramp, channel_count)) {
            vector texels =
                pick_texels(&picker, image_rows_at(&image, row), upright->columns, can_shuffle);
            struct lights colours = shade(texels, ramp.light, has_glow);
            for (int i = 0; i < COLOUR_COUNT; i++) {
                colours.channels[i] = add_16(colours.channels[i], haze.channels[i]);
            }
            vector holes = shift_right_u16(equal_16(texels, words(TEXEL_HOLE)), 8);
            store_pixels(out->pixels, pack(colours, is_see_through ? holes : words(0)));
        }
    }
}

static void shade_upright(struct shaded_row *out, const struct upright *upright,
                          const struct light_knot *knots, int end_row) {
    const struct picker picker = picker_make(upright);
    if (!picker.can_shuffle) {
        shade_rows(out, upright, knots, end_row, picker, false, upright->is_see_through,
                   upright->has_glow);
    } else if (upright->is_see_through || upright->has_glow) {
        shade_rows(out, upright, knots, end_row, picker, true, upright->is_see_through,
                   upright->has_glow);
    } else {
        shade_rows(out, upright, knots, end_row, picker, true, false, false);
    }
}

/* How many bytes into the shaded rows the one that holds `v` starts, and some more. */
INLINE size_t row_offset(uint32_t v) {
    return v / ((1 << TEXEL_BITS) / sizeof(struct shaded_row));
}

/* `offset` is rounded down to a multiple of `rows` rows. */
INLINE struct pixels load_row(const struct shaded_row *shaded, size_t offset, size_t rows) {
    return load_pixels(
        (const uint32_t *)((const char *)shaded + (offset & -(rows * sizeof *shaded))));
}

/* Between two rows of the image, the lowest whole bit of v
 * picks, so v is then kept with that in its sign. */
INLINE void stretch_rows(uint32_t *out, const struct window *window, const struct upright *upright,
                         const struct footprint *footprint, struct rows rows, int rows_per_line,
                         enum edges edges) {
    const struct shaded_row *shaded = footprint->rows;
    const int shift = rows_per_line == 2 ? 31 - TEXEL_BITS : 0;
    struct walk least = upright_least_walk(upright, footprint, rows.top);
    vector v[2], steps[2];
    for (int half = 0; half < 2; half++) {
        vector half_steps = load(upright->half_steps + half * LANES / 2);
        vector offset = multiply_32(half_steps, dwords(2 * rows.top + 1 - upright->horizon));
        v[half] = shift_left_32(add_32(offset, dwords(footprint->origin)), shift);
        steps[half] = shift_left_32(half_steps, shift + 1);
    }
#pragma GCC unroll 2
    for (int y = rows.top; y < rows.bottom; y++, out += TILE_WIDTH, least.v += least.step) {
        size_t offset = row_offset(least.v);
        struct pixels pixels = load_row(shaded, offset, 1);
        if (rows_per_line == 2) {
            pixels = pick_pixels(load_row(shaded, offset + sizeof *shaded, 2),
                                 load_row(shaded + 1, offset, 2), (struct pixels){v[0], v[1]});
        }
        vector last_v = dwords(least.v | ((1 << TEXEL_BITS) - 1));
        for (int i = 1; rows_per_line > 2 && i < rows_per_line; i++) {
            pixels =
                pick_pixels(pixels, load_row(shaded + i, offset, 1),
                            (struct pixels){subtract_32(last_v, v[0]), subtract_32(last_v, v[1])});
            last_v = add_32(last_v, dwords(1 << TEXEL_BITS));
        }
        if (edges == EDGES_HOLES) {
            pixels = pick_pixels(pixels, load_pixels(out), pixels);
        } else if (edges == EDGES_RAGGED) {
            struct pixels covered = covered_pixels(window, y);
            pixels = pick_pixels(load_pixels(out), pixels,
                                 (struct pixels){not_and_bits(pixels.left, covered.left),
                                                 not_and_bits(pixels.right, covered.right)});
        }
        store_pixels(out, pixels);
        v[0] = add_32(v[0], steps[0]);
        v[1] = add_32(v[1], steps[1]);
    }
}

static void stretch_upright(uint32_t *out, const struct coverage *coverage,
                            const struct upright *upright, const struct footprint *footprint) {
    stretch_in_runs(out, coverage, upright, footprint, stretch_rows);
}

INLINE vector three_quarters(vector pixels) {
    return subtract_32(pixels, and_bits(shift_right_u32(pixels, 2), dwords(0x3f3f3f)));
}

static void darken(uint32_t *out, const struct coverage *coverage) {
    const struct window window = *coverage->window;
    for (int y = coverage->rows.top, end = coverage->rows.bottom; y < end; y++, out += TILE_WIDTH) {
        struct pixels pixels = load_pixels(out);
        struct pixels darker = {three_quarters(pixels.left), three_quarters(pixels.right)};
        store_pixels(out, pick_pixels(pixels, darker, covered_pixels(&window, y)));
    }
}

static void apply_tint(const struct surface *surface, const struct tint *tint) {
    const struct rect area = tint->area;
    const int stride = surface->stride;
    for (int x = tint_first_block(tint); x < area.x + area.width; x += TINT_BLOCK) {
        vector lanes = join(_mm_setr_epi32(0, 1, 2, 3), _mm_setr_epi32(4, 5, 6, 7));
        vector inside = not_and_bits(greater_32(dwords(area.x - x), lanes),
                                     greater_32(dwords(area.x + area.width - x), lanes));
        vector kept = pick_by_sign_8(words(TINT_ALL), words(tint->kept), inside);
        vector added = and_bits(dwords(tint->added), inside);
        uint32_t *block = surface_row(surface, area.y) + x;
#pragma GCC unroll 4
        for (int y = 0; y < area.height; y++, block += stride) {
            vector pixels = load(block);
            vector low = multiply_high_u16(shift_left_16(pixels, 8), kept);
            vector high = multiply_16(shift_right_u16(pixels, 8), kept);
            vector both = or_bits(low, and_bits(high, words(0xff00)));
            store(block, add_16(both, added));
        }
    }
}

static void copy_out(const struct surface *target, const struct surface *source) {
    const struct surface to = *target, from = *source;
    const int width = to.width;
    bool is_aligned = (uintptr_t)to.pixels % sizeof(vector) == 0 && to.stride % 8 == 0;
    for (int y = 0; y < to.height; y++) {
        uint32_t *out = surface_row(&to, y);
        const uint32_t *in = surface_row(&from, y);
        if (is_aligned && width == TILE_WIDTH) {
            for (int x = 0; x < TILE_WIDTH; x += 8) {
                store_past_cache(out + x, load(in + x));
            }
            continue;
        }
        int x = 0;
        for (; x < width && (uintptr_t)(out + x) % sizeof(vector) != 0; x++) {
            _mm_stream_si32((int *)out + x, (int)in[x]);
        }
        for (; x + 8 <= width; x += 8) {
            store_past_cache(out + x, load(in + x));
        }
        for (; x < width; x++) {
            _mm_stream_si32((int *)out + x, (int)in[x]);
        }
    }
}

static void finish(void) {
    _mm_sfence();
}

#ifdef __AVX2__
const struct kernels kernels_avx2 = {
    .name = "avx2",
#else
const struct kernels kernels_sse4 = {
    .name = "sse4",
#endif
    .draw_flat = draw_flat,
    .shade_upright = shade_upright,
    .stretch_upright = stretch_upright,
    .darken = darken,
    .apply_tint = apply_tint,
    .copy_out = copy_out,
    .finish = finish,
};
