#include "render/surfaces/upright.h"

#include "world/light/lookup.h"

enum {
    LEAST_KNOT_GAP = 4
};

#define SAMPLE_SPACING FIXED(1, 4)

void upright_set_image(struct upright *upright, const struct image *image, bool has_glow) {
    upright->image = (struct image_rows){image->texels, image->stride, -1, image->height - 1};
    upright->readable_width = image->width;
    upright->u_mask = -1;
    upright->has_glow = has_glow;
}

void upright_set_even_step(struct upright *upright, int32_t half_step) {
    upright->least_half_step = upright->greatest_half_step = half_step;
    for (int lane = 0; lane < LANES; lane++) {
        upright->half_steps[lane] = half_step;
    }
}

void upright_set_even_light(struct patch *patch, struct light light, uint32_t haze) {
    patch->upright.haze =
        (struct light_knot){.left = haze_as_light(haze), .right = haze_as_light(haze)};
    patch->light.even = (struct light_knot){.left = light, .right = light};
    patch->light.grids[0] = patch->light.grids[1] = NULL;
}

static void sample_knot(struct light_knot *knot, const struct lightmap *map,
                        const struct upright_light *light, int row) {
    fixed z = light->top_z - (fixed)((int64_t)row * light->row_height) - light->row_height / 2;
    if (light->grids[0] != NULL) {
        knot->left = lightmap_on_face(map, light->grids[0], light->along[0], z, light->clarity[0]);
    }
    if (light->grids[1] != NULL) {
        knot->right = lightmap_on_face(map, light->grids[1], light->along[1], z, light->clarity[1]);
    }
}

/* Knots go where the light map has its rows, so that none of its detail is lost between them. */
static void shade_rows(struct upright_job *job, const struct upright *upright,
                       const struct upright_light *light, struct rows rows) {
    bool is_baked = light->grids[0] != NULL || light->grids[1] != NULL;
    int gap = MAX_KNOT_GAP;
    while (is_baked && gap > LEAST_KNOT_GAP && gap * light->row_height > SAMPLE_SPACING) {
        gap /= 2;
    }
    struct light_knot knots[MAX_SHADED_ROWS / LEAST_KNOT_GAP + 2];
    int row = rows.top;
    for (struct light_knot *knot = knots;; knot++) {
        *knot = light->even;
        knot->row = row;
        if (is_baked) {
            sample_knot(knot, job->lightmap, light, row);
        }
        if (row == rows.bottom) {
            break;
        }
        row = int_min((is_baked ? row & -gap : row) + gap, rows.bottom);
    }
    job->kernels->shade_upright(job->rows, upright, knots, rows.bottom);
}

static void draw_part(struct upright_job *job, uint32_t *out, const struct coverage *coverage,
                      const struct upright *upright, const struct upright_light *light);

/* For a wall so slanted that its lanes are far apart in the image. */
static void draw_half_the_steps(struct upright_job *job, uint32_t *out, struct coverage coverage,
                                struct upright upright, const struct upright_light *light,
                                bool is_upper) {
    int32_t middle =
        upright.least_half_step + (upright.greatest_half_step - upright.least_half_step) / 2;
    struct window window = *coverage.window;
    int32_t least = INT32_MAX, greatest = 0;
    for (int lane = 0; lane < LANES; lane++) {
        if ((upright.half_steps[lane] > middle) == is_upper) {
            least = int_min(least, upright.half_steps[lane]);
            greatest = int_max(greatest, upright.half_steps[lane]);
        } else {
            window.bottom.rows[lane] = 0;
        }
    }
    for (int lane = 0; lane < LANES; lane++) {
        upright.half_steps[lane] = int_clamp(upright.half_steps[lane], least, greatest);
    }
    upright.least_half_step = least;
    upright.greatest_half_step = greatest;
    struct rows rows = rows_common(coverage.rows, window_extent(&window));
    if (!rows_are_empty(rows)) {
        draw_part(job, out + (rows.top - coverage.rows.top) * TILE_WIDTH,
                  &(struct coverage){&window, rows, {0, 0}}, &upright, light);
    }
}

static void draw_part(struct upright_job *job, uint32_t *out, const struct coverage *coverage,
                      const struct upright *upright, const struct upright_light *light) {
    struct rows rows = coverage->rows;
    int first = 2 * rows.top + 1 - upright->horizon;
    int last = 2 * rows.bottom - 1 - upright->horizon;
    int32_t least = upright->least_half_step, greatest = upright->greatest_half_step;
    /* Above the horizon the lane with the greatest step has the least v; below it, the reverse. */
    int64_t first_row =
        (upright->horizon_v + (int64_t)first * (first < 0 ? greatest : least)) >> TEXEL_BITS;
    int64_t last_row =
        (upright->horizon_v + (int64_t)last * (last < 0 ? greatest : least)) >> TEXEL_BITS;
    int64_t end_row =
        ((upright->horizon_v + (int64_t)last * (last < 0 ? least : greatest)) >> TEXEL_BITS) + 1;
    int64_t rows_per_line =
        ((int64_t)int_max(-first, last) * (greatest - least) + (2 << TEXEL_BITS) - 1) >> TEXEL_BITS;
    if (rows_per_line > MAX_SHADED_ROWS / 2) {
        draw_half_the_steps(job, out, *coverage, *upright, light, false);
        draw_half_the_steps(job, out, *coverage, *upright, light, true);
    } else if (last_row - first_row + rows_per_line > MAX_SHADED_ROWS) {
        int middle = (rows.top + rows.bottom) / 2;
        draw_part(job, out,
                  &(struct coverage){coverage->window, {rows.top, middle}, coverage->core}, upright,
                  light);
        draw_part(job, out + (middle - rows.top) * TILE_WIDTH,
                  &(struct coverage){coverage->window, {middle, rows.bottom}, coverage->core},
                  upright, light);
    } else {
        shade_rows(job, upright, light, (struct rows){(int)first_row, (int)end_row});
        struct footprint footprint = {
            job->rows, (uint32_t)upright->horizon_v - ((uint32_t)first_row << TEXEL_BITS),
            (int)rows_per_line};
        job->kernels->stretch_upright(out, coverage, upright, &footprint);
    }
}

void upright_draw(struct upright_job *job, uint32_t *out, const struct patch *patch,
                  struct rows rows) {
    draw_part(job, out, &(struct coverage){&patch->window, rows, patch->core}, &patch->upright,
              &patch->light);
}
