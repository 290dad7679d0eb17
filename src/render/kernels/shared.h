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

static inline const uint16_t *image_rows_at(const struct image_rows *image, int row) {
    row &= image->v_mask;
    if (__builtin_expect((unsigned)row > (unsigned)image->last_row, false)) {
        row = row < 0 ? 0 : image->last_row;
    }
    return image->texels + (unsigned)(row * image->stride);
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

/* Which pixels of a row are left as they are. */
enum edges {
    EDGES_NONE,
    EDGES_HOLES,
    EDGES_RAGGED, /* those outside the window too */
};

/* A vector loop for rows of an upright that all lie on one side of the horizon. */
typedef void stretch_loop(uint32_t *out, const struct window *window, const struct upright *upright,
                          const struct footprint *footprint, struct rows rows, int rows_per_line,
                          enum edges edges);

/* Constant counts let the compiler drop the loop's inner one in the usual cases. */
INLINE void stretch_run(uint32_t *out, const struct window *window, const struct upright *upright,
                        const struct footprint *footprint, struct rows rows, enum edges edges,
                        stretch_loop *loop) {
    if (footprint->rows_per_line == 1) {
        loop(out, window, upright, footprint, rows, 1, edges);
    } else if (footprint->rows_per_line == 2) {
        loop(out, window, upright, footprint, rows, 2, edges);
    } else {
        loop(out, window, upright, footprint, rows, int_max(footprint->rows_per_line, 3), edges);
    }
}

/* Cuts the rows where the core starts and ends, and at the horizon. */
INLINE void stretch_in_runs(uint32_t *out, const struct coverage *coverage,
                            const struct upright *upright, const struct footprint *footprint,
                            stretch_loop *loop) {
    if (footprint->rows_per_line > MAX_BLENDED_ROWS) {
        kernels_portable.stretch_upright(out, coverage, upright, footprint);
        return;
    }
    const struct window window = *coverage->window;
    for (struct rows run = coverage->rows; !rows_are_empty(run);
         run = (struct rows){run.bottom, coverage->rows.bottom}) {
        bool is_core = coverage_is_core(coverage, run.top);
        if (is_core || (run.top < coverage->core.top && !rows_are_empty(coverage->core))) {
            run.bottom = int_min(run.bottom, is_core ? coverage->core.bottom : coverage->core.top);
        }
        if (run.top < upright->horizon >> 1) {
            run.bottom = int_min(run.bottom, upright->horizon >> 1);
        }
        if (!is_core) {
            stretch_run(out, &window, upright, footprint, run, EDGES_RAGGED, loop);
        } else if (upright->is_see_through) {
            stretch_run(out, &window, upright, footprint, run, EDGES_HOLES, loop);
        } else {
            stretch_run(out, &window, upright, footprint, run, EDGES_NONE, loop);
        }
        out += (run.bottom - run.top) * TILE_WIDTH;
    }
}

/* The left edge of the first block that a tint touches. */
static inline int tint_first_block(const struct tint *tint) {
    return tint->area.x & -TINT_BLOCK;
}
