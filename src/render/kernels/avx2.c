#include "render/kernels/footprint.h"

#include <immintrin.h>

#define INLINE static inline __attribute__((always_inline))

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
    return _mm256_add_epi16(_mm256_mullo_epi16(index, words(0x0202)), words(0x0100));
}

/* A window's edges, counted from the row being drawn. */
struct edges {
    __m256i top, bottom;
};

INLINE struct edges edges_from(const struct window *window, int y) {
    return (struct edges){_mm256_sub_epi16(words(y), load(&window->top)),
                          _mm256_sub_epi16(words(y), load(&window->bottom))};
}

/* The lanes that this row covers; moves on to the next row. */
INLINE __m256i edges_next(struct edges *edges) {
    __m256i covered = _mm256_andnot_si256(edges->top, edges->bottom);
    edges->top = _mm256_add_epi16(edges->top, words(1));
    edges->bottom = _mm256_add_epi16(edges->bottom, words(1));
    return covered; /* in the sign bits */
}

INLINE void store_row(struct tile_row *out, __m256i texels, __m256i shades) {
    _mm256_store_si256((__m256i *)out->texels, texels);
    _mm256_store_si256((__m256i *)out->shades, shades);
}

INLINE void store_lanes(struct tile_row *out, __m256i texels, __m256i shades, __m256i signs) {
    __m256i mask = _mm256_srai_epi16(signs, 15);
    store_row(out, _mm256_blendv_epi8(load(out->texels), texels, mask),
              _mm256_blendv_epi8(load(out->shades), shades, mask));
}

INLINE __m256i lane_numbers(bool falling) {
    __m256i rising = _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    return _mm256_xor_si256(rising, words(falling ? LANES - 1 : 0));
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

INLINE void draw_flat_rows(struct tile_row *out, const struct coverage *coverage,
                           const struct flat *flat, struct rows rows, bool is_ragged) {
    __m256i lanes_u = lane_numbers(flat->u_falls);
    __m256i lanes_v = lane_numbers(flat->v_falls);
    struct edges edges = edges_from(coverage->window, rows.top);
    int column = flat->column;
    const struct flat_row *end = flat->rows + rows.bottom;
    out += rows.top - coverage->rows.top;
    for (const struct flat_row *row = flat->rows + rows.top; row < end; row++, out++) {
        __m256i texels = fetch_flat(row, column, lanes_u, lanes_v);
        if (is_ragged) {
            store_lanes(out, texels, words(row->shade), edges_next(&edges));
        } else {
            store_row(out, texels, words(row->shade));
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

/* An image row, already spread over the lanes, and the greatest v that is above it. */
struct spread_row {
    __m256i texels, above;
};

static bool spread_rows(struct spread_row *rows, const struct upright *upright,
                        const struct upright_footprint *footprint) {
    int left = footprint->first_column[0];
    int right = footprint->first_column[1];
    __m256i first = _mm256_setr_m128i(_mm_set1_epi16((short)left), _mm_set1_epi16((short)right));
    __m256i index =
        _mm256_and_si256(_mm256_sub_epi16(load(upright->columns), first), words(upright->u_mask));
    if (!_mm256_testz_si256(index, words(-SHUFFLE_TEXELS))) {
        return false;
    }
    __m256i control = shuffle_control(index);
    __m256i above = words(-1);
    for (int i = 0; i < footprint->row_count; i++) {
        const uint16_t *row = upright_image_row(upright, footprint->first_v + i);
        __m256i texels =
            _mm256_loadu2_m128i((const __m128i *)(row + right), (const __m128i *)(row + left));
        rows[i] = (struct spread_row){_mm256_shuffle_epi8(texels, control), above};
        above = _mm256_add_epi16(above, words(1 << (TEXEL_BITS - 16)));
    }
    return true;
}

struct upright_job {
    const struct upright *upright;
    const struct window *window;
    const struct spread_row *spread;
    uint32_t origin;
    __m256i even_half_steps, odd_half_steps;
};

/* `rows` lie on one side of the horizon. */
INLINE void draw_upright_rows(struct tile_row *out, const struct upright_job *job, struct rows rows,
                              int rows_per_line, bool is_ragged) {
    const struct upright *upright = job->upright;
    const struct spread_row *spread = job->spread;
    int half_rows = 2 * rows.top + 1 - upright->horizon;
    struct least_v least = upright_least_v(upright, job->origin, half_rows);
    __m256i origin = _mm256_set1_epi32((int)job->origin);
    __m256i even = _mm256_add_epi32(
        origin, _mm256_mullo_epi32(job->even_half_steps, _mm256_set1_epi32(half_rows)));
    __m256i odd = _mm256_add_epi32(
        origin, _mm256_mullo_epi32(job->odd_half_steps, _mm256_set1_epi32(half_rows)));
    __m256i even_step = _mm256_slli_epi32(job->even_half_steps, 1);
    __m256i odd_step = _mm256_slli_epi32(job->odd_half_steps, 1);
    __m256i shades = load(upright->shades);
    __m256i holes = words(upright->is_see_through ? TEXEL_TRANSPARENT : 0);
    struct edges edges = edges_from(job->window, rows.top);

    for (struct tile_row *end = out + (rows.bottom - rows.top); out < end; out++) {
        const struct spread_row *row = spread + (least.v >> TEXEL_BITS);
        __m256i v = _mm256_blend_epi16(_mm256_srli_epi32(even, 16), odd, 0xaa);
        __m256i texels = row->texels;
        for (int i = 1; i < rows_per_line; i++) {
            texels = _mm256_blendv_epi8(texels, row[i].texels, _mm256_cmpgt_epi16(v, row[i].above));
        }
        if (is_ragged) {
            store_lanes(out, texels, shades,
                        _mm256_andnot_si256(_mm256_and_si256(texels, holes), edges_next(&edges)));
        } else {
            store_row(out, texels, shades);
        }
        even = _mm256_add_epi32(even, even_step);
        odd = _mm256_add_epi32(odd, odd_step);
        least.v += least.step;
    }
}

/* Constant counts let the compiler drop the inner loop in the usual cases. */
INLINE void draw_upright_run(struct tile_row *out, const struct upright_job *job, struct rows rows,
                             int rows_per_line, bool is_ragged) {
    switch (rows_per_line) {
    case 1:
        draw_upright_rows(out, job, rows, 1, is_ragged);
        break;
    case 2:
        draw_upright_rows(out, job, rows, 2, is_ragged);
        break;
    case 3:
        draw_upright_rows(out, job, rows, 3, is_ragged);
        break;
    default:
        draw_upright_rows(out, job, rows, rows_per_line, is_ragged);
    }
}

static void draw_upright(struct tile_row *out, const struct coverage *coverage,
                         const struct upright *upright) {
    struct upright_footprint footprint;
    struct spread_row spread[MAX_FOOTPRINT_ROWS];
    if (!upright_find_footprint(upright, coverage->rows, &footprint) ||
        !spread_rows(spread, upright, &footprint)) {
        kernels_portable.draw_upright(out, coverage, upright);
        return;
    }
    __m256i evens_first = _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7);
    __m256i left = _mm256_permutevar8x32_epi32(load(upright->half_steps), evens_first);
    __m256i right = _mm256_permutevar8x32_epi32(load(upright->half_steps + LANES / 2), evens_first);
    struct upright_job job = {upright,
                              coverage->window,
                              spread,
                              footprint.origin,
                              _mm256_permute2x128_si256(left, right, 0x20),
                              _mm256_permute2x128_si256(left, right, 0x31)};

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

enum destination {
    TO_CACHE,
    TO_MEMORY,
    MIX_IN_CACHE,
};

INLINE void put_pixels(uint32_t *out, __m256i pixels, enum destination destination) {
    if (destination == TO_MEMORY) {
        _mm256_stream_si256((__m256i *)out, pixels);
    } else if (destination == TO_CACHE) {
        _mm256_store_si256((__m256i *)out, pixels);
    } else {
        _mm256_store_si256((__m256i *)out, _mm256_avg_epu8(pixels, load(out)));
    }
}

/* With a channel in bits 10 to 14, the product's high half is (channel * shade) >> SHADE_BITS. */
INLINE __m256i shade_channel(__m256i shifted_texels, __m256i shades) {
    return _mm256_mulhi_epu16(_mm256_and_si256(shifted_texels, words(0x7c00)), shades);
}

INLINE void shade_tile(uint32_t *pixels, int stride, struct tile_view tile,
                       enum destination destination) {
    for (int y = 0; y < tile.row_count; y++) {
        const struct tile_row *row = tile.rows + y;
        uint32_t *out = pixels + (ptrdiff_t)y * stride;
        for (int i = 0; i < tile.bundle_count; i++, row += tile.bundle_stride, out += LANES) {
            __m256i texels = load(row->texels);
            __m256i shades = load(row->shades);
            __m256i red = shade_channel(texels, shades);
            __m256i green = shade_channel(_mm256_slli_epi16(texels, 5), shades);
            __m256i blue = shade_channel(_mm256_slli_epi16(texels, 10), shades);
            __m256i green_blue = _mm256_or_si256(_mm256_slli_epi16(green, 8), blue);
            __m256i low = _mm256_unpacklo_epi16(green_blue, red);
            __m256i high = _mm256_unpackhi_epi16(green_blue, red);
            put_pixels(out, _mm256_permute2x128_si256(low, high, 0x20), destination);
            put_pixels(out + LANES / 2, _mm256_permute2x128_si256(low, high, 0x31), destination);
        }
    }
}

static void shade(uint32_t *pixels, int stride, const struct tile_view *tile, bool is_final) {
    if (is_final) {
        shade_tile(pixels, stride, *tile, TO_MEMORY);
    } else {
        shade_tile(pixels, stride, *tile, TO_CACHE);
    }
}

static void shade_mix(uint32_t *pixels, int stride, const struct tile_view *tile) {
    shade_tile(pixels, stride, *tile, MIX_IN_CACHE);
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
        for (int y = 0; y < area.height; y++, block += stride) {
            __m256i pixels = load(block);
            __m256i low = _mm256_mulhi_epu16(_mm256_slli_epi16(pixels, 8), kept);
            __m256i high = _mm256_mullo_epi16(_mm256_srli_epi16(pixels, 8), kept);
            __m256i both = _mm256_or_si256(low, _mm256_and_si256(high, words(0xff00)));
            put_pixels(block, _mm256_add_epi16(both, added), TO_CACHE);
        }
    }
}

static void copy_out(const struct surface *target, const struct surface *source) {
    int width = target->width;
    for (int y = 0; y < target->height; y++) {
        uint32_t *out = surface_row(target, y);
        const uint32_t *in = surface_row(source, y);
        int x = 0;
        for (; x < width && (uintptr_t)(out + x) % sizeof(__m256i) != 0; x++) {
            _mm_stream_si32((int *)out + x, (int)in[x]);
        }
        for (; x + 8 <= width; x += 8) {
            put_pixels(out + x, load(in + x), TO_MEMORY);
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
    .draw_upright = draw_upright,
    .shade = shade,
    .shade_mix = shade_mix,
    .apply_tint = apply_tint,
    .copy_out = copy_out,
    .finish = finish,
};
