/* What the sets of kernels have in common. Mipmaps keep a step near or below a texel a pixel, so 16
 * neighbouring pixels show a small block of the image. The vector kernels load that block and
 * pick from it with byte shuffles: several times faster than a gather, which NEON lacks anyway. */
#pragma once

#include "base/fixed.h"
#include "render/kernels/kernels.h"

/* For a loop that is compiled once for each value of its flags. */
#define INLINE static inline __attribute__((always_inline))

enum {
    SHUFFLE_TEXELS = 8,
    MAX_BLENDED_ROWS = 8, /* past this many to a line, picking each pixel by itself is faster */
};

/* 1 / count, with 15 fraction bits, for a count up to MAX_KNOT_GAP; and 0 for none. */
extern const int16_t shares[MAX_KNOT_GAP + 1];

/* The texel at the top left of a flat row's block, and the fractions past it. */
struct flat_block {
    const uint16_t *texels;
    size_t stride;
    uint64_t fractions; /* u in bits 8 to 19, v in bits 40 to 51 */
};

static inline struct flat_block flat_block_at(const struct flat_row *row, int column) {
    uint64_t corner = row->corner + row->corner_step * (uint32_t)column;
    uint32_t u = (uint32_t)(corner >> TEXEL_BITS) & row->mask;
    uint32_t v = (uint32_t)(corner >> (32 + TEXEL_BITS)) & row->mask;
    uint32_t stride = row->mask + 1U + FLAT_BLOCK;
    return (struct flat_block){row->texels + (v * stride + u), stride, corner & 0x000fff00000fff00};
}

static inline const uint16_t *upright_image_row(const struct upright *upright, int row) {
    return upright->texels +
           int_clamp(row & upright->v_mask, 0, upright->last_row) * upright->stride;
}

/* Where the SHUFFLE_TEXELS that serve one half of the lanes start; negative in a narrow image. */
static inline int upright_first_column(const struct upright *upright, int half) {
    return int_min(upright->columns[half * LANES / 2], upright->readable_width - SHUFFLE_TEXELS);
}

/* One lane's v on a row, counted from the footprint's first, and its change from row to row. */
struct walk {
    uint32_t v, step;
};

static inline struct walk upright_walk(const struct upright *upright,
                                       const struct footprint *footprint, int y,
                                       int32_t half_step) {
    return (struct walk){footprint->origin +
                             (uint32_t)(2 * y + 1 - upright->horizon) * (uint32_t)half_step,
                         2 * (uint32_t)half_step};
}

/* Above the horizon the lane with the greatest step has the least v; below it, the reverse. */
static inline struct walk upright_least_walk(const struct upright *upright,
                                             const struct footprint *footprint, int y) {
    return upright_walk(upright, footprint, y,
                        2 * y + 1 < upright->horizon ? upright->greatest_half_step
                                                     : upright->least_half_step);
}

static inline bool coverage_is_core(const struct coverage *coverage, int y) {
    return y >= coverage->core.top && y < coverage->core.bottom;
}

/* Rows of an upright that one loop can draw: all ragged or none, and on one side of the horizon. */
struct upright_run {
    struct rows rows; /* empty past the last run */
    bool is_ragged;
};

static inline struct upright_run upright_run_at(const struct upright *upright,
                                                const struct coverage *coverage, int top) {
    bool is_core = coverage_is_core(coverage, top);
    int bottom = coverage->rows.bottom;
    if (is_core || (top < coverage->core.top && !rows_are_empty(coverage->core))) {
        bottom = int_min(bottom, is_core ? coverage->core.bottom : coverage->core.top);
    }
    if (top < upright->horizon >> 1) {
        bottom = int_min(bottom, upright->horizon >> 1);
    }
    return (struct upright_run){{top, bottom}, upright->is_see_through || !is_core};
}

/* The left edge of the first block that a tint touches. */
static inline int tint_first_block(const struct tint *tint) {
    return tint->area.x & -TINT_BLOCK;
}
