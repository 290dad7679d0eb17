/* The loops that touch pixels. portable.c defines what each one does; the vector versions give
 * the same bits faster.
 *
 * Drawing only fetches texels, 16 bits each, and notes their light. Shading comes last, on the way
 * to the frame, where it hides in the time that memory takes anyway. */
#pragma once

#include "base/image.h"
#include "render/window.h"

enum {
    SHADE_BITS = 6,
    SHADE_FULL = 527, /* (31 * 527) >> SHADE_BITS is 255 */

    TEXEL_BITS = 20, /* texture coordinates are 12.20, and wrap */
    TEXEL_INDEX_MASK = 0xfff,
    FLAT_STEP_BITS = 12,
    FLAT_BLOCK = 8, /* one row of a bundle stays within a block this many texels square */
    FLAT_MAX_STEP = ((FLAT_BLOCK - 1) << FLAT_STEP_BITS) / (LANES - 1),

    TINT_ALL = 256,
    TINT_BLOCK = 8, /* pixels blended at a time */
};

/* One row of one bundle: a cache line. */
struct tile_row {
    _Alignas(64) uint16_t texels[LANES];
    uint16_t shades[LANES]; /* 0 to SHADE_FULL */
};

/* Where a kernel draws: the part of `window` within `rows`. */
struct coverage {
    const struct window *window;
    struct rows rows;
    struct rows core; /* rows in which all lanes are covered; may be empty or reach outside */
};

/* A floor or ceiling has one depth all along a row of the frame, and so one mipmap and step. */
struct flat_row {
    /* u in the low half and v in the high half: the least of each over the bundle that starts in
     * column 0, and their change for each further column. */
    uint64_t corner, corner_step;
    const uint16_t *texels;  /* a padded mipmap */
    uint16_t step_u, step_v; /* from lane to lane, unsigned, at most FLAT_MAX_STEP */
    uint16_t shade;
    uint16_t mask; /* the mipmap's size less one */
};

struct flat {
    const struct flat_row *rows; /* by row of the frame */
    int column;                  /* of the bundle's first lane */
    bool u_falls, v_falls;       /* from left to right */
};

/* A wall, sprite or sky: each lane shows one column of an image. */
struct upright {
    const uint16_t *texels;
    int stride;
    int readable_width;      /* padding included */
    int last_row;            /* greater rows count as this one */
    uint16_t u_mask, v_mask; /* size less one where the image repeats, else TEXEL_INDEX_MASK */
    bool is_see_through;
    /* On row y, v = horizon_v + (2 * y + 1 - horizon) * half_steps[lane]. */
    int horizon; /* in half pixels */
    uint32_t horizon_v;
    int32_t least_half_step, greatest_half_step; /* not negative */
    int32_t half_steps[LANES];
    uint16_t columns[LANES];
    uint16_t shades[LANES];
};

/* Bundles side by side. */
struct tile_view {
    const struct tile_row *rows; /* of the first bundle */
    int bundle_stride;           /* rows from one bundle to the next */
    int bundle_count, row_count;
};

/* A colour laid over a rectangle: each channel becomes channel * kept / TINT_ALL + added. */
struct tint {
    struct rect area;
    int kept;       /* less than TINT_ALL */
    uint32_t added; /* a pixel, small enough that no channel overflows */
};

struct kernels {
    const char *name;
    /* `out` is the row for coverage->rows.top. */
    void (*draw_flat)(struct tile_row *out, const struct coverage *coverage,
                      const struct flat *flat);
    void (*draw_upright)(struct tile_row *out, const struct coverage *coverage,
                         const struct upright *upright);
    /* Rows of `pixels` start on cache lines. `is_final` says that they will not be read soon. */
    void (*shade)(uint32_t *pixels, int stride, const struct tile_view *tile, bool is_final);
    /* Shades likewise, and averages the result with the pixels that are there, rounding up. */
    void (*shade_mix)(uint32_t *pixels, int stride, const struct tile_view *tile);
    /* Rows of `surface` are whole, aligned blocks of TINT_BLOCK pixels. */
    void (*apply_tint)(const struct surface *surface, const struct tint *tint);
    /* Copies pixels that will not be read soon, at any alignment. */
    void (*copy_out)(const struct surface *target, const struct surface *source);
    /* Makes final pixels visible to other threads and to the display. May be NULL. */
    void (*finish)(void);
};

extern const struct kernels kernels_portable;
extern const struct kernels kernels_avx2;
extern const struct kernels kernels_neon;

/* `name` is "auto", "none", or a set that this CPU can run. */
const struct kernels *kernels_select(const char *name, struct error *error);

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

static inline const uint16_t *upright_image_row(const struct upright *upright, uint32_t v) {
    int row = (int)(v & upright->v_mask);
    return upright->texels + (row < upright->last_row ? row : upright->last_row) * upright->stride;
}

/* The left edge of the first block that a tint touches. */
static inline int tint_first_block(const struct tint *tint) {
    return tint->area.x & -TINT_BLOCK;
}
