/* Which texels a kernel call can touch. Mipmaps keep a step near or below a texel a pixel, so 16
 * neighbouring pixels show a small block of the image. The vector kernels load that block and
 * pick from it with byte shuffles: several times faster than a gather, which NEON lacks anyway. */
#pragma once

#include "base/fixed.h"
#include "render/kernels/kernels.h"

enum {
    SHUFFLE_TEXELS = 8,
    MAX_FOOTPRINT_ROWS = 192,
};

struct upright_footprint {
    uint32_t first_v;    /* the image row that `origin` counts from */
    int row_count;       /* image rows from there that may be looked at */
    int rows_per_line;   /* image rows that the lanes of one frame row can span */
    uint32_t origin;     /* horizon_v, relative to first_v */
    int first_column[2]; /* of the SHUFFLE_TEXELS that serve each half of the lanes */
};

/* Above the horizon the lane with the greatest step has the least v; below it, the reverse. */
static inline int64_t upright_least_offset(const struct upright *upright, int half_rows) {
    return (int64_t)half_rows *
           (half_rows < 0 ? upright->greatest_half_step : upright->least_half_step);
}

/* The least v of any lane on one row, and its change from row to row on that side of the horizon.
 */
struct least_v {
    uint32_t v, step;
};

static inline struct least_v upright_least_v(const struct upright *upright, uint32_t origin,
                                             int half_rows) {
    uint32_t half_step = half_rows < 0 ? upright->greatest_half_step : upright->least_half_step;
    return (struct least_v){origin + half_rows * half_step, 2 * half_step};
}

/* False when the image is too small or too far away for shuffles to pay. */
static inline bool upright_find_footprint(const struct upright *upright, struct rows rows,
                                          struct upright_footprint *footprint) {
    int first = 2 * rows.top + 1 - upright->horizon;
    int last = 2 * rows.bottom - 1 - upright->horizon;
    int64_t spread =
        (int64_t)int_max(-first, last) * (upright->greatest_half_step - upright->least_half_step);
    int64_t rows_per_line = (spread + (2 << TEXEL_BITS) - 1) >> TEXEL_BITS;
    int64_t first_v = (upright->horizon_v + upright_least_offset(upright, first)) >> TEXEL_BITS;
    int64_t last_v = (upright->horizon_v + upright_least_offset(upright, last)) >> TEXEL_BITS;
    int64_t row_count = last_v - first_v + rows_per_line;
    int last_start = upright->readable_width - SHUFFLE_TEXELS;
    *footprint = (struct upright_footprint){
        .first_v = (uint32_t)first_v,
        .row_count = (int)row_count,
        .rows_per_line = (int)rows_per_line,
        .origin = upright->horizon_v - ((uint32_t)first_v << TEXEL_BITS),
        .first_column = {int_min(upright->columns[0], last_start),
                         int_min(upright->columns[LANES / 2], last_start)},
    };
    return last_start >= 0 && row_count <= MAX_FOOTPRINT_ROWS && rows_per_line <= LANES;
}

/* Splits a coverage into the ragged rows above its core, the core, and the ragged rows below. */
static inline struct rows coverage_core(const struct coverage *coverage) {
    struct rows core = rows_common(coverage->core, coverage->rows);
    return rows_are_empty(core) ? (struct rows){coverage->rows.bottom, coverage->rows.bottom}
                                : core;
}

/* Rows of an upright that one loop can draw: all ragged or none, and on one side of the horizon. */
struct upright_run {
    struct rows rows; /* empty past the last run */
    bool is_ragged;
};

static inline struct upright_run upright_run_at(const struct upright *upright,
                                                const struct coverage *coverage, int top) {
    struct rows core = coverage_core(coverage);
    int first_below_horizon = upright->horizon >> 1;
    int bottom = top < core.top      ? core.top
                 : top < core.bottom ? core.bottom
                                     : coverage->rows.bottom;
    if (top < first_below_horizon) {
        bottom = int_min(bottom, first_below_horizon);
    }
    return (struct upright_run){{top, bottom},
                                upright->is_see_through || top < core.top || top >= core.bottom};
}
