/* The loops that touch pixels. portable.c defines what each one does; the vector versions give
 * the same bits faster. They draw into a tile, whose rows are TILE_WIDTH pixels apart. */
#pragma once

#include "base/light.h"
#include "image/mipmap.h"
#include "render/window.h"

enum {
    TILE_WIDTH = 6 * LANES,
    TILE_HEIGHT = 64, /* a tile is then 24 KB */

    TEXEL_BITS = 20, /* texture coordinates are 12.20, and wrap */
    FLAT_STEP_BITS = 12,
    FLAT_BLOCK = 8, /* one row of a bundle stays within a block this many texels square */
    FLAT_MAX_STEP = ((FLAT_BLOCK - 1) << FLAT_STEP_BITS) / (LANES - 1),

    MAX_KNOT_GAP = 32, /* rows; over more, rounding could add up to a negative light */

    MAX_KERNEL_SETS = 3,

    TINT_ALL = 256,
    TINT_BLOCK = 8, /* pixels blended at a time */
};

/* Set in a pixel that is a hole, or has not been drawn; its colour then means nothing. */
#define PIXEL_ABSENT 0xff000000U

/* Where a kernel draws: the part of `window` within `rows`. */
struct coverage {
    const struct window *window;
    struct rows rows;
    struct rows core; /* rows in which all lanes are covered; may be empty or reach outside */
};

/* The light along one row of a bundle. It changes evenly from the first lane to the last, and no
 * more beyond them. */
struct light_knot {
    struct light left, right;
    int row;
    uint8_t first_lane, last_lane;
};

/* A floor or ceiling has one depth all along a row of the frame, and so one mipmap, step and fog.
 */
struct flat_row {
    /* u in the low half and v in the high half: the least of each over the bundle that starts in
     * column 0, and their change for each further column. */
    uint64_t corner, corner_step;
    const uint16_t *texels;  /* a padded mipmap */
    uint16_t step_u, step_v; /* from lane to lane, unsigned, at most FLAT_MAX_STEP */
    uint32_t haze;           /* the fog's own colour, to add to each pixel */
    struct light light;      /* for a flat without knots */
    uint16_t mask;           /* the mipmap's size less one */
    uint16_t clarity;
    int32_t depth;
};

struct flat {
    const struct flat_row *rows; /* by row of the frame */
    /* The light changes evenly from each to the next. The first is on the first row to be drawn,
     * and the last is on the row after the last. NULL for the rows' own light. */
    const struct light_knot *knots;
    int column;            /* of the bundle's first lane */
    bool u_falls, v_falls; /* from left to right */
    bool has_glow;
};

struct image_rows {
    const uint16_t *texels;
    int stride;
    int v_mask;   /* the height less one where the image repeats, else -1 */
    int last_row; /* any row past either end counts as the nearest */
};

/* A wall, sprite or sky: each lane shows one column of an image. Its texels mostly cover several
 * rows of pixels, so they are shaded first, a row of the image at a time, and then stretched. */
struct upright {
    struct image_rows image;
    int readable_width; /* padding included */
    int u_mask;         /* as `v_mask` */
    bool is_see_through, has_glow;
    /* On row y, v = horizon_v + (2 * y + 1 - horizon) * half_steps[lane]. */
    int horizon; /* in half pixels */
    int64_t horizon_v;
    int32_t least_half_step, greatest_half_step; /* not negative */
    int32_t half_steps[LANES];
    uint16_t columns[LANES];
    struct light_knot haze; /* the fog's own colour, from 0 to 255 */
};

struct shaded_row {
    _Alignas(64) uint32_t pixels[LANES];
};

/* The rows of an upright's image that some rows of the frame show. */
struct footprint {
    const struct shaded_row *rows; /* with one more that may be read, but is never shown */
    uint32_t origin;               /* horizon_v, counted from the first of them */
    int rows_per_line;             /* how many the lanes of one row of the frame can span */
};

/* A colour laid over a rectangle: each channel becomes channel * kept / TINT_ALL + added. */
struct tint {
    struct rect area;
    int kept;       /* less than TINT_ALL */
    uint32_t added; /* a pixel, small enough that no channel overflows */
};

struct kernels {
    const char *name;
    /* `out` is the bundle's first pixel on row coverage->rows.top, here and below. */
    void (*draw_flat)(uint32_t *out, const struct coverage *coverage, const struct flat *flat);
    /* The knots are as a flat's, but on rows of the image, up to `end_row`. */
    void (*shade_upright)(struct shaded_row *out, const struct upright *upright,
                          const struct light_knot *knots, int end_row);
    void (*stretch_upright)(uint32_t *out, const struct coverage *coverage,
                            const struct upright *upright, const struct footprint *footprint);
    /* Takes a quarter off each channel. */
    void (*darken)(uint32_t *out, const struct coverage *coverage);
    /* Rows of `surface` are whole, aligned blocks of TINT_BLOCK pixels. */
    void (*apply_tint)(const struct surface *surface, const struct tint *tint);
    /* Copies pixels that will not be read soon, at any alignment. */
    void (*copy_out)(const struct surface *target, const struct surface *source);
    /* Makes final pixels visible to other threads and to the display. May be NULL. */
    void (*finish)(void);
};

extern const struct kernels kernels_portable;
extern const struct kernels kernels_sse4;
extern const struct kernels kernels_avx2;
extern const struct kernels kernels_neon;

/* The sets that this CPU can run, from the portable one to the fastest. Returns how many. */
int kernels_list(const struct kernels *sets[MAX_KERNEL_SETS]);

/* `name` is "auto", "none", or a set that this CPU can run. */
const struct kernels *kernels_select(const char *name, struct error *error);
