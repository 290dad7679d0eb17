/* The reference kernels, in plain C. They are also all that an ARMv6 has. */
#include "render/kernels/shared.h"

#define SHARES(n)                                                                                  \
    INT16_MAX / (n), INT16_MAX / ((n) + 1), INT16_MAX / ((n) + 2), INT16_MAX / ((n) + 3)

const int16_t shares[MAX_KNOT_GAP + 1] = {0,          SHARES(1),  SHARES(5),  SHARES(9), SHARES(13),
                                          SHARES(17), SHARES(21), SHARES(25), SHARES(29)};

/* `share` has 15 fraction bits. SSE and NEON each have this as one instruction. */
static int scale(int value, int share) {
    return (value * share + (1 << 14)) >> 15;
}

static struct light light_in_lane(const struct light_knot *knot, int lane) {
    int span = knot->last_lane - knot->first_lane;
    int share = int_clamp(lane - knot->first_lane, 0, span) * shares[span];
    struct light light = knot->left;
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        light.channels[i] = (int16_t)(light.channels[i] +
                                      scale(knot->right.channels[i] - light.channels[i], share));
    }
    return light;
}

/* The light in one lane, on its way down from one knot to the next. */
struct ramp {
    struct light light, step;
};

static struct ramp ramp_make(const struct light_knot *knots, int lane) {
    struct ramp ramp = {light_in_lane(&knots[0], lane), light_in_lane(&knots[1], lane)};
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        ramp.step.channels[i] = (int16_t)scale(ramp.step.channels[i] - ramp.light.channels[i],
                                               shares[knots[1].row - knots[0].row]);
    }
    return ramp;
}

INLINE void ramp_advance(struct ramp *ramp) {
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        ramp->light.channels[i] = (int16_t)(ramp->light.channels[i] + ramp->step.channels[i]);
    }
}

/* A pixel's channel is (the texel's * gain + bias) / 1024. */
struct shading {
    int gains[CHANNEL_COUNT], biases[COLOUR_COUNT];
};

INLINE struct shading shading_make(struct light light, int blue, int green, int red) {
    const int16_t *gains = light.channels;
    return (struct shading){{gains[0], gains[1], gains[2], gains[3]},
                            {blue * 1024 + 512, green * 1024 + 512, red * 1024 + 512}};
}

INLINE struct shading shading_of_flat(struct light light, uint32_t haze) {
    return shading_make(light, rgb_channel(haze, CHANNEL_BLUE), rgb_channel(haze, CHANNEL_GREEN),
                        rgb_channel(haze, CHANNEL_RED));
}

INLINE uint32_t shade_channel(unsigned texel, const struct shading *shading, int channel,
                              bool glows) {
    int gain = glows ? int_max(shading->gains[channel], shading->gains[CHANNEL_GLOW])
                     : shading->gains[channel];
    int value = ((int)(texel >> 5 * channel & 31) * gain + shading->biases[channel]) >> 10;
    return (uint32_t)int_clamp(value, 0, 255) << 8 * channel;
}

INLINE uint32_t shade_as(unsigned texel, const struct shading *shading, bool glows) {
    return shade_channel(texel, shading, CHANNEL_BLUE, glows) |
           shade_channel(texel, shading, CHANNEL_GREEN, glows) |
           shade_channel(texel, shading, CHANNEL_RED, glows);
}

INLINE uint32_t shade(unsigned texel, const struct shading *shading, bool is_see_through,
                      bool has_glow) {
    if ((is_see_through || has_glow) && texel >= TEXEL_GLOWS) {
        return is_see_through && texel == TEXEL_HOLE ? PIXEL_ABSENT
                                                     : shade_as(texel, shading, has_glow);
    }
    return shade_as(texel, shading, false);
}

/* Under an even light, a run of one texel needs shading only once. */
struct latest {
    unsigned texel;
    uint32_t pixel;
};

#define NO_TEXEL UINT32_MAX

INLINE uint32_t shade_next(struct latest *latest, unsigned texel, const struct shading *shading,
                           bool is_see_through, bool has_glow) {
    if (texel != latest->texel) {
        *latest = (struct latest){texel, shade(texel, shading, is_see_through, has_glow)};
    }
    return latest->pixel;
}

/* Copies in the lanes that the window covers, but for holes. */
static void store_lanes(uint32_t *out, const uint32_t *pixels, const struct window *window, int y) {
    for (int lane = 0; lane < LANES; lane++) {
        if ((pixels[lane] & PIXEL_ABSENT) == 0 && window_covers(window, lane, y)) {
            out[lane] = pixels[lane];
        }
    }
}

/* One coordinate of a flat row, from its first lane on. */
static struct walk flat_walk(uint32_t fraction, uint32_t step, bool falls) {
    uint32_t least = fraction >> (TEXEL_BITS - FLAT_STEP_BITS);
    return falls ? (struct walk){least + (LANES - 1) * step, -step} : (struct walk){least, step};
}

/* `ramps` is by lane, or NULL for the row's own light. */
INLINE void draw_flat_row(uint32_t *restrict out, const struct coverage *coverage,
                          const struct flat *flat, int y, struct ramp *ramps, bool has_glow) {
    const struct flat_row *row = &flat->rows[y];
    struct flat_block block = flat_block_at(row, flat->column);
    struct walk u = flat_walk((uint32_t)block.fractions, row->step_u, flat->u_falls);
    struct walk v = flat_walk((uint32_t)(block.fractions >> 32), row->step_v, flat->v_falls);
    struct shading shading = shading_of_flat(row->light, row->haze);
    uint32_t ragged[LANES];
    uint32_t *pixels = coverage_is_core(coverage, y) ? out : ragged;
    /* Both fit in 16 bits all along the row, so one addition steps them. */
    struct walk uv = {v.v << 16 | u.v, (v.step << 16) + u.step};
    const uint32_t whole_texels = 0x10001U * (0xffff & -(1 << FLAT_STEP_BITS));
    uint32_t place = UINT32_MAX, pixel = 0;
#pragma GCC unroll 16
    for (int lane = 0; lane < LANES; lane++, uv.v += uv.step) {
        if (ramps != NULL) {
            shading = shading_of_flat(ramps[lane].light, row->haze);
            ramp_advance(&ramps[lane]);
        }
        if (ramps != NULL || (uv.v & whole_texels) != place) {
            place = uv.v & whole_texels;
            size_t down = place >> (16 + FLAT_STEP_BITS),
                   across = (place & 0xffff) >> FLAT_STEP_BITS;
            pixel = shade(block.texels[down * block.stride + across], &shading, false, has_glow);
        }
        pixels[lane] = pixel;
    }
    if (pixels == ragged) {
        store_lanes(out, ragged, coverage->window, y);
    }
}

INLINE void draw_flat_rows(uint32_t *out, const struct coverage *coverage, const struct flat *flat,
                           bool has_glow) {
    const struct light_knot *knot = flat->knots;
    struct ramp ramps[LANES];
    for (int y = coverage->rows.top; y < coverage->rows.bottom; y++, out += TILE_WIDTH) {
        if (knot == NULL) {
            draw_flat_row(out, coverage, flat, y, NULL, has_glow);
            continue;
        }
        if (y == knot->row) {
            for (int lane = 0; lane < LANES; lane++) {
                ramps[lane] = ramp_make(knot, lane);
            }
            knot++;
        }
        draw_flat_row(out, coverage, flat, y, ramps, has_glow);
    }
}

static void draw_flat(uint32_t *out, const struct coverage *coverage, const struct flat *flat) {
    if (flat->has_glow) {
        draw_flat_rows(out, coverage, flat, true);
    } else {
        draw_flat_rows(out, coverage, flat, false);
    }
}

static bool knot_is_even(const struct light_knot *knot) {
    return knot->left.all == knot->right.all;
}

/* For a sprite, the sky or simple lighting, where all of it has one light. */
INLINE void shade_evenly(struct shaded_row *restrict out, const struct upright *upright,
                         struct rows rows, struct light light, bool is_see_through, bool has_glow) {
    const int16_t *haze = upright->haze.left.channels;
    const struct shading shading =
        shading_make(light, haze[CHANNEL_BLUE], haze[CHANNEL_GREEN], haze[CHANNEL_RED]);
    struct latest latest = {.texel = NO_TEXEL};
    const uint16_t *columns[LANES]; /* as pointers, which saves ARMv6 a shift for each texel */
    for (int lane = 0; lane < LANES; lane++) {
        columns[lane] = upright->image.texels + upright->columns[lane];
    }
    for (int row = rows.top; row < rows.bottom; row++, out++) {
        ptrdiff_t down = image_rows_at(&upright->image, row) - upright->image.texels;
#pragma GCC unroll 16
        for (int lane = 0; lane < LANES; lane++) {
            out->pixels[lane] =
                shade_next(&latest, columns[lane][down], &shading, is_see_through, has_glow);
        }
    }
}

static void shade_between(struct shaded_row *out, const struct upright *upright,
                          const struct light_knot *knots) {
    for (int lane = 0; lane < LANES; lane++) {
        struct ramp ramp = ramp_make(knots, lane);
        struct light haze = light_in_lane(&upright->haze, lane);
        for (int row = knots[0].row; row < knots[1].row; row++, ramp_advance(&ramp)) {
            struct shading shading =
                shading_make(ramp.light, haze.channels[CHANNEL_BLUE], haze.channels[CHANNEL_GREEN],
                             haze.channels[CHANNEL_RED]);
            out[row - knots[0].row].pixels[lane] =
                shade(image_rows_at(&upright->image, row)[upright->columns[lane]], &shading,
                      upright->is_see_through, upright->has_glow);
        }
    }
}

static void shade_upright(struct shaded_row *out, const struct upright *upright,
                          const struct light_knot *knots, int end_row) {
    for (; knots->row < end_row; out += knots[1].row - knots[0].row, knots++) {
        struct rows rows = {knots[0].row, knots[1].row};
        if (!knot_is_even(&upright->haze) || !knot_is_even(&knots[0]) || !knot_is_even(&knots[1]) ||
            knots[0].left.all != knots[1].left.all) {
            shade_between(out, upright, knots);
        } else if (upright->has_glow) {
            shade_evenly(out, upright, rows, knots->left, upright->is_see_through, true);
        } else if (upright->is_see_through) {
            shade_evenly(out, upright, rows, knots->left, true, false);
        } else {
            shade_evenly(out, upright, rows, knots->left, false, false);
        }
    }
}

/* Most rows of the frame show a single row of the image, which is then copied whole. */
static void stretch_by_rows(uint32_t *restrict out, const struct upright *upright,
                            const struct footprint *footprint, struct rows rows) {
    struct walk walk = upright_least_walk(upright, footprint, rows.top);
    for (int y = rows.top; y < rows.bottom; y++, out += TILE_WIDTH, walk.v += walk.step) {
        *(struct shaded_row *)out = footprint->rows[walk.v >> TEXEL_BITS];
    }
}

INLINE void stretch_lane(uint32_t *restrict out, const uint32_t *restrict column, struct walk walk,
                         int count, bool is_see_through) {
#pragma GCC unroll 4
    for (int i = 0; i < count; i++, out += TILE_WIDTH, walk.v += walk.step) {
        uint32_t pixel = column[(walk.v >> TEXEL_BITS) * LANES];
        if (!is_see_through || (int32_t)pixel >= 0) {
            *out = pixel;
        }
    }
}

static void stretch_by_lanes(uint32_t *out, const struct window *window,
                             const struct upright *upright, const struct footprint *footprint,
                             struct rows all) {
    for (int lane = 0; lane < LANES && !rows_are_empty(all); lane++) {
        struct rows rows =
            rows_common(all, (struct rows){window->top.rows[lane], window->bottom.rows[lane]});
        if (rows_are_empty(rows)) {
            continue;
        }
        struct walk walk = upright_walk(upright, footprint, rows.top, upright->half_steps[lane]);
        uint32_t *first = out + (rows.top - all.top) * TILE_WIDTH + lane;
        const uint32_t *column = (const uint32_t *)footprint->rows + lane;
        if (upright->is_see_through) {
            stretch_lane(first, column, walk, rows.bottom - rows.top, true);
        } else {
            stretch_lane(first, column, walk, rows.bottom - rows.top, false);
        }
    }
}

static void stretch_upright(uint32_t *out, const struct coverage *coverage,
                            const struct upright *upright, const struct footprint *footprint) {
    struct rows all = coverage->rows;
    struct rows core = rows_common(coverage->core, all);
    if (footprint->rows_per_line > 1 || upright->is_see_through || rows_are_empty(core)) {
        stretch_by_lanes(out, coverage->window, upright, footprint, all);
        return;
    }
    stretch_by_lanes(out, coverage->window, upright, footprint, (struct rows){all.top, core.top});
    stretch_by_rows(out + (core.top - all.top) * TILE_WIDTH, upright, footprint, core);
    stretch_by_lanes(out + (core.bottom - all.top) * TILE_WIDTH, coverage->window, upright,
                     footprint, (struct rows){core.bottom, all.bottom});
}

static void darken(uint32_t *out, const struct coverage *coverage) {
    const struct window *window = coverage->window;
    for (int lane = 0; lane < LANES; lane++) {
        struct rows rows = rows_common(
            coverage->rows, (struct rows){window->top.rows[lane], window->bottom.rows[lane]});
        for (int y = rows.top; y < rows.bottom; y++) {
            uint32_t *pixel = out + (y - coverage->rows.top) * TILE_WIDTH + lane;
            *pixel -= *pixel >> 2 & 0x3f3f3f;
        }
    }
}

/* Red and blue are far enough apart to share a multiplication. */
static void apply_tint(const struct surface *surface, const struct tint *tint) {
    const struct rect area = tint->area;
    const uint32_t kept = (uint32_t)tint->kept, added = tint->added;
    for (int y = area.y; y < area.y + area.height; y++) {
        uint32_t *pixels = surface_row(surface, y) + area.x;
#pragma GCC unroll 4
        for (int x = 0; x < area.width; x++) {
            uint32_t red_blue = (pixels[x] & 0x00ff00ff) * kept >> 8 & 0x00ff00ff;
            pixels[x] = (red_blue | ((pixels[x] >> 8 & 0x00ff00ff) * kept & ~0x00ff00ffU)) + added;
        }
    }
}

/* A bundle at a time: memcpy() spends longer on choosing its way than on so short a row. */
static void copy_out(const struct surface *target, const struct surface *source) {
    struct bundle_pixels {
        uint32_t pixels[LANES];
    };
    if (target->width != TILE_WIDTH) {
        surface_copy(target, source);
        return;
    }
    for (int y = 0; y < target->height; y++) {
        struct bundle_pixels *out = (struct bundle_pixels *)surface_row(target, y);
        const struct bundle_pixels *in = (const struct bundle_pixels *)surface_row(source, y);
        for (int i = 0; i < TILE_WIDTH / LANES; i++) {
            out[i] = in[i];
        }
    }
}

const struct kernels kernels_portable = {
    .name = "none",
    .draw_flat = draw_flat,
    .shade_upright = shade_upright,
    .stretch_upright = stretch_upright,
    .darken = darken,
    .apply_tint = apply_tint,
    .copy_out = copy_out,
};
