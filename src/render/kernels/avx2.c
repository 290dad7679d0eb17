/* A bundle is one vector of 16-bit lanes, or two of pixels. Unpacking works within each half of a
 * vector, so the 16-bit lanes are kept in the order that it turns into whole rows: 0-3, 8-11, 4-7
 * and 12-15. */
#include "render/kernels/shared.h"

#include <immintrin.h>

INLINE __m256i load(const void *from) {
    return _mm256_loadu_si256(from);
}

INLINE __m256i load_twice(const void *from) {
    return _mm256_broadcastsi128_si256(_mm_loadu_si128(from));
}

INLINE __m256i words(int value) {
    return _mm256_set1_epi16((short)value);
}

/* Turns texel numbers into the byte pairs that a shuffle takes. */
INLINE __m256i shuffle_control(__m256i index) {
    __m256i both_bytes = words(0x0202);
    __asm__("" : "+x"(both_bytes)); /* or GCC turns the one multiplication into three steps */
    return _mm256_add_epi16(_mm256_mullo_epi16(index, both_bytes), words(0x0100));
}

INLINE void store(void *to, __m256i value) {
    _mm256_store_si256(to, value);
}

INLINE __m256i in_unpacking_order(__m256i lanes) {
    return _mm256_permute4x64_epi64(lanes, 0xd8);
}

INLINE __m256i lane_numbers(bool falling) {
    __m256i rising = _mm256_setr_epi16(0, 1, 2, 3, 8, 9, 10, 11, 4, 5, 6, 7, 12, 13, 14, 15);
    return _mm256_xor_si256(rising, words(falling ? LANES - 1 : 0));
}

struct pixels {
    __m256i left, right;
};

INLINE struct pixels load_pixels(const uint32_t *from) {
    return (struct pixels){load(from), load(from + LANES / 2)};
}

INLINE void store_pixels(uint32_t *to, struct pixels pixels) {
    store(to, pixels.left);
    store(to + LANES / 2, pixels.right);
}

INLINE __m256i pick_by_sign(__m256i clear, __m256i set, __m256i signs) {
    return _mm256_castps_si256(_mm256_blendv_ps(
        _mm256_castsi256_ps(clear), _mm256_castsi256_ps(set), _mm256_castsi256_ps(signs)));
}

INLINE struct pixels pick_pixels(struct pixels clear, struct pixels set, struct pixels signs) {
    return (struct pixels){pick_by_sign(clear.left, set.left, signs.left),
                           pick_by_sign(clear.right, set.right, signs.right)};
}

/* Has the sign bit set in each pixel of row `y` that the window covers. */
INLINE struct pixels covered_pixels(const struct window *window, int y) {
    __m256i covered =
        in_unpacking_order(_mm256_andnot_si256(_mm256_sub_epi16(words(y), load(&window->top)),
                                               _mm256_sub_epi16(words(y), load(&window->bottom))));
    return (struct pixels){_mm256_unpacklo_epi16(covered, covered),
                           _mm256_unpackhi_epi16(covered, covered)};
}

/* Fills the lanes with the word that starts at `first_byte` of a repeated 64-bit value. */
INLINE __m256i pick_word(__m256i repeated, int first_byte) {
    return _mm256_shuffle_epi8(repeated, words((first_byte + 1) << 8 | first_byte));
}

INLINE __m256i fetch_flat(const struct flat_row *row, int column, __m256i lanes_u,
                          __m256i lanes_v) {
    struct flat_block block = flat_block_at(row, column);
    __m256i fractions = _mm256_set1_epi64x((long long)block.fractions);
    __m256i u =
        _mm256_add_epi16(pick_word(fractions, 1), _mm256_mullo_epi16(lanes_u, words(row->step_u)));
    __m256i v =
        _mm256_add_epi16(pick_word(fractions, 5), _mm256_mullo_epi16(lanes_v, words(row->step_v)));
    __m256i control = shuffle_control(_mm256_srli_epi16(u, FLAT_STEP_BITS));
    __m256i texels = _mm256_shuffle_epi8(load_twice(block.texels), control);
#pragma GCC unroll 8
    for (int i = 1; i < FLAT_BLOCK; i++) {
        __m256i lower = _mm256_shuffle_epi8(load_twice(block.texels + i * block.stride), control);
        texels = _mm256_blendv_epi8(texels, lower,
                                    _mm256_cmpgt_epi16(v, words((i << FLAT_STEP_BITS) - 1)));
        if (row->step_v <= (i << FLAT_STEP_BITS) / (LANES - 1)) {
            break;
        }
    }
    return texels;
}

/* Apart from shading them, so that the processor can work on more rows at once. */
INLINE void fetch_flat_rows(__m256i *texels, const struct flat *flat, struct rows rows) {
    const __m256i lanes_u = lane_numbers(flat->u_falls), lanes_v = lane_numbers(flat->v_falls);
    const int column = flat->column;
    for (const struct flat_row *row = flat->rows + rows.top, *end = flat->rows + rows.bottom;
         row < end; row++) {
        *texels++ = fetch_flat(row, column, lanes_u, lanes_v);
    }
}

struct lights {
    __m256i channels[CHANNEL_COUNT];
};

INLINE __m256i repeat_light(const struct light *light) {
    return _mm256_broadcastq_epi64(_mm_loadl_epi64((const __m128i *)light));
}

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
    __m256i along = _mm256_min_epi16(
        _mm256_subs_epu16(lane_numbers(false), words(knot->first_lane)), words(span));
    __m256i share = _mm256_mullo_epi16(along, words(shares[span]));
    __m256i left = repeat_light(&knot->left);
    __m256i change = _mm256_sub_epi16(repeat_light(&knot->right), left);
    for (int i = 0; i < channel_count; i++) {
        lights.channels[i] = _mm256_add_epi16(pick_word(left, 2 * i),
                                              _mm256_mulhrs_epi16(pick_word(change, 2 * i), share));
    }
    return lights;
}

/* The light on its way down from one knot to the next, where it is `end`. */
struct ramp {
    struct lights light, step, end;
};

INLINE void ramp_begin_at(struct ramp *ramp, const struct light_knot *knots, int channel_count) {
    __m256i share = words(shares[knots[1].row - knots[0].row]);
    ramp->light = ramp->end;
    ramp->end = lights_of_knot(&knots[1], channel_count);
    for (int i = 0; i < channel_count; i++) {
        ramp->step.channels[i] = _mm256_mulhrs_epi16(
            _mm256_sub_epi16(ramp->end.channels[i], ramp->light.channels[i]), share);
    }
}

INLINE void ramp_advance(struct ramp *ramp, int channel_count) {
    for (int i = 0; i < channel_count; i++) {
        ramp->light.channels[i] = _mm256_add_epi16(ramp->light.channels[i], ramp->step.channels[i]);
    }
}

/* With a channel in bits 5 to 9, the rounded high half is (channel * light + 512) / 1024. */
INLINE struct lights shade(__m256i texels, struct lights lights, bool has_glow) {
    const __m256i shifted[COLOUR_COUNT] = {_mm256_slli_epi16(texels, 5), texels,
                                           _mm256_srli_epi16(texels, 5)};
    __m256i glow = _mm256_and_si256(_mm256_srai_epi16(texels, 15), lights.channels[CHANNEL_GLOW]);
    for (int i = 0; i < COLOUR_COUNT; i++) {
        __m256i light = has_glow ? _mm256_max_epi16(lights.channels[i], glow) : lights.channels[i];
        lights.channels[i] =
            _mm256_mulhrs_epi16(_mm256_and_si256(shifted[i], words(0x03e0)), light);
    }
    return lights;
}

INLINE struct pixels pack(struct lights colours, __m256i top_bytes) {
    __m256i blue_red =
        _mm256_packus_epi16(colours.channels[CHANNEL_BLUE], colours.channels[CHANNEL_RED]);
    __m256i green_top = _mm256_packus_epi16(colours.channels[CHANNEL_GREEN], top_bytes);
    __m256i low = _mm256_unpacklo_epi8(blue_red, green_top);
    __m256i high = _mm256_unpackhi_epi8(blue_red, green_top);
    return (struct pixels){_mm256_unpacklo_epi16(low, high), _mm256_unpackhi_epi16(low, high)};
}

INLINE void draw_flat_rows(uint32_t *out, const struct coverage *coverage, const struct flat *flat,
                           const __m256i *texels, bool has_knots, bool has_glow) {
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
            __m256i haze = _mm256_set1_epi32((int)row->haze);
            pixels = (struct pixels){_mm256_adds_epu8(pixels.left, haze),
                                     _mm256_adds_epu8(pixels.right, haze)};
            if (!coverage_is_core(&local, y)) {
                pixels = pick_pixels(load_pixels(out), pixels, covered_pixels(local.window, y));
            }
            store_pixels(out, pixels);
        }
    }
}

static void draw_flat(uint32_t *out, const struct coverage *coverage, const struct flat *flat) {
    __m256i texels[TILE_HEIGHT];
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
    __m256i control;
    ptrdiff_t left, right;
    bool can_shuffle;
};

INLINE struct picker picker_make(const struct upright *upright) {
    int left = upright_first_column(upright, 0), right = upright_first_column(upright, 1);
    __m256i first = _mm256_setr_m128i(_mm_set1_epi16((short)left), _mm_set1_epi16((short)right));
    __m256i index =
        _mm256_and_si256(_mm256_sub_epi16(load(upright->columns), first), words(upright->u_mask));
    return (struct picker){shuffle_control(index), left, right,
                           left >= 0 && _mm256_testz_si256(index, words(-SHUFFLE_TEXELS))};
}

INLINE __m256i pick_texels(const struct picker *picker, const uint16_t *row,
                           const uint16_t *columns, bool can_shuffle) {
    if (can_shuffle) {
        __m256i texels = _mm256_loadu2_m128i((const __m128i *)(row + picker->right),
                                             (const __m128i *)(row + picker->left));
        return in_unpacking_order(_mm256_shuffle_epi8(texels, picker->control));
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
            __m256i texels =
                pick_texels(&picker, image_rows_at(&image, row), upright->columns, can_shuffle);
            struct lights colours = shade(texels, ramp.light, has_glow);
            for (int i = 0; i < COLOUR_COUNT; i++) {
                colours.channels[i] = _mm256_add_epi16(colours.channels[i], haze.channels[i]);
            }
            __m256i holes = _mm256_srli_epi16(_mm256_cmpeq_epi16(texels, words(TEXEL_HOLE)), 8);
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
    __m256i v[2], steps[2];
    for (int half = 0; half < 2; half++) {
        __m256i half_steps = load(upright->half_steps + half * LANES / 2);
        __m256i offset =
            _mm256_mullo_epi32(half_steps, _mm256_set1_epi32(2 * rows.top + 1 - upright->horizon));
        v[half] = _mm256_slli_epi32(
            _mm256_add_epi32(offset, _mm256_set1_epi32((int)footprint->origin)), shift);
        steps[half] = _mm256_slli_epi32(half_steps, shift + 1);
    }
#pragma GCC unroll 2
    for (int y = rows.top; y < rows.bottom; y++, out += TILE_WIDTH, least.v += least.step) {
        size_t offset = row_offset(least.v);
        struct pixels pixels = load_row(shaded, offset, 1);
        if (rows_per_line == 2) {
            pixels = pick_pixels(load_row(shaded, offset + sizeof *shaded, 2),
                                 load_row(shaded + 1, offset, 2), (struct pixels){v[0], v[1]});
        }
        __m256i last_v = _mm256_set1_epi32((int)(least.v | ((1 << TEXEL_BITS) - 1)));
        for (int i = 1; rows_per_line > 2 && i < rows_per_line; i++) {
            pixels = pick_pixels(
                pixels, load_row(shaded + i, offset, 1),
                (struct pixels){_mm256_sub_epi32(last_v, v[0]), _mm256_sub_epi32(last_v, v[1])});
            last_v = _mm256_add_epi32(last_v, _mm256_set1_epi32(1 << TEXEL_BITS));
        }
        if (edges == EDGES_HOLES) {
            pixels = pick_pixels(pixels, load_pixels(out), pixels);
        } else if (edges == EDGES_RAGGED) {
            struct pixels covered = covered_pixels(window, y);
            pixels = pick_pixels(load_pixels(out), pixels,
                                 (struct pixels){_mm256_andnot_si256(pixels.left, covered.left),
                                                 _mm256_andnot_si256(pixels.right, covered.right)});
        }
        store_pixels(out, pixels);
        v[0] = _mm256_add_epi32(v[0], steps[0]);
        v[1] = _mm256_add_epi32(v[1], steps[1]);
    }
}

static void stretch_upright(uint32_t *out, const struct coverage *coverage,
                            const struct upright *upright, const struct footprint *footprint) {
    stretch_in_runs(out, coverage, upright, footprint, stretch_rows);
}

INLINE __m256i three_quarters(__m256i pixels) {
    return _mm256_sub_epi32(
        pixels, _mm256_and_si256(_mm256_srli_epi32(pixels, 2), _mm256_set1_epi32(0x3f3f3f)));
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
        __m256i lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
        __m256i inside = _mm256_andnot_si256(
            _mm256_cmpgt_epi32(_mm256_set1_epi32(area.x - x), lanes),
            _mm256_cmpgt_epi32(_mm256_set1_epi32(area.x + area.width - x), lanes));
        __m256i kept = _mm256_blendv_epi8(words(TINT_ALL), words(tint->kept), inside);
        __m256i added = _mm256_and_si256(_mm256_set1_epi32((int)tint->added), inside);
        uint32_t *block = surface_row(surface, area.y) + x;
#pragma GCC unroll 4
        for (int y = 0; y < area.height; y++, block += stride) {
            __m256i pixels = load(block);
            __m256i low = _mm256_mulhi_epu16(_mm256_slli_epi16(pixels, 8), kept);
            __m256i high = _mm256_mullo_epi16(_mm256_srli_epi16(pixels, 8), kept);
            __m256i both = _mm256_or_si256(low, _mm256_and_si256(high, words(0xff00)));
            store(block, _mm256_add_epi16(both, added));
        }
    }
}

static void copy_out(const struct surface *target, const struct surface *source) {
    const struct surface to = *target, from = *source;
    const int width = to.width;
    bool is_aligned = (uintptr_t)to.pixels % sizeof(__m256i) == 0 && to.stride % 8 == 0;
    for (int y = 0; y < to.height; y++) {
        uint32_t *out = surface_row(&to, y);
        const uint32_t *in = surface_row(&from, y);
        if (is_aligned && width == TILE_WIDTH) {
            for (int x = 0; x < TILE_WIDTH; x += 8) {
                _mm256_stream_si256((__m256i *)(out + x), load(in + x));
            }
            continue;
        }
        int x = 0;
        for (; x < width && (uintptr_t)(out + x) % sizeof(__m256i) != 0; x++) {
            _mm_stream_si32((int *)out + x, (int)in[x]);
        }
        for (; x + 8 <= width; x += 8) {
            _mm256_stream_si256((__m256i *)(out + x), load(in + x));
        }
        for (; x < width; x++) {
            _mm_stream_si32((int *)out + x, (int)in[x]);
        }
    }
}

static void finish(void) {
    _mm_sfence();
}

const struct kernels kernels_avx2 = {
    .name = "avx2",
    .draw_flat = draw_flat,
    .shade_upright = shade_upright,
    .stretch_upright = stretch_upright,
    .darken = darken,
    .apply_tint = apply_tint,
    .copy_out = copy_out,
    .finish = finish,
};
