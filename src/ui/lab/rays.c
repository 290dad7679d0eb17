/* One column of the picture, built up a grid crossing at a time. */
#include "ui/lab/picked_ray.h"

enum {
    OPACITY_BAND = 72,
    STRIP_SHARE = 12, /* of the pane's width */
};

static struct rect span_rows(struct rect box, const struct inspected_span *span) {
    return box_intersect(
        box, (struct rect){box.x, box.y + span->top, box.width, span->bottom - span->top});
}

/* Widens the column's own pixels into a strip, and blanks the rows that are still open. */
static void paint_strip(const struct surface *backdrop, struct rect pane, struct rect strip,
                        const struct picked_ray *ray) {
    for (int y = 0; y < pane.height; y++) {
        bool is_drawn = false;
        for (int i = 0; i <= ray->picked; i++) {
            for (int s = 0; s < ray->steps[i].span_count; s++) {
                const struct inspected_span *span = &ray->steps[i].spans[s];
                is_drawn |= y >= span->top && y < span->bottom;
            }
        }
        uint32_t *row = surface_row(backdrop, pane.y + y);
        uint32_t pixel = row[pane.x + ray->column];
        int stripe = int_max(1, strip.width / 6);
        for (int x = 0; x < strip.width; x++) {
            uint32_t hatch = (x + y) / stripe % 2 ? COLOUR_PANEL : COLOUR_RULE;
            row[strip.x + x] = is_drawn ? pixel : hatch;
        }
    }
}

/* Marks the spans so far on the column and beside the strip, and the latest across the picture. */
static void mark_spans(const struct canvas *canvas, struct rect pane, struct rect key,
                       const struct picked_ray *ray) {
    struct rect column = {pane.x + ray->column, pane.y, 1, pane.height};
    struct rect marker = box_intersect(box_inset(column, -canvas->unit / 2, 0), pane);
    canvas_fill(canvas, key, COLOUR_PANEL);
    canvas_tint(canvas, marker, COLOUR_TEXT, OVERLAY_OPAQUE / 2);
    for (int i = 0; i <= ray->picked; i++) {
        for (int s = 0; s < ray->steps[i].span_count; s++) {
            const struct inspected_span *span = &ray->steps[i].spans[s];
            uint32_t rgb = span_colour(span->role);
            if (i == ray->picked) {
                canvas_tint(canvas, span_rows(pane, span), rgb, OPACITY_BAND);
            }
            canvas_fill(canvas, span_rows(marker, span), rgb);
            canvas_tint(canvas, span_rows(key, span), rgb,
                        i == ray->picked ? OVERLAY_OPAQUE : OVERLAY_OPAQUE / 2);
        }
    }
}

static void measure_in_fixed_point(struct picked_ray *picked) {
    const struct inspected_step *step = &picked->steps[picked->picked];
    const struct cast_view view = {.projection = picked->projection};
    struct crossing at = {step->cell_x, step->cell_y, .direction = step->direction};
    struct ray ray;
    caster_fixed.aim(&view, picked->column, &ray, 1);
    caster_fixed.measure(&view, crossing_line(at), &ray, &picked->fixed_hit, 1);
    picked->fixed_ray = ray.integer;
}

static void draw(struct lab_screen *screen, struct rect figures) {
    struct lab_buffers *buffers = screen->buffers;
    struct rect pane = screen->right;
    screen->scene.sprite_count = 0; /* they would hide the spans */
    lab_render(screen, screen->scene.caster, &buffers->backdrop, pane);

    struct picked_ray ray = {
        .projection = projection_make(&screen->scene.camera, pane.width, pane.height),
        .column = lab_pick_column(screen->lab, pane.width),
        .steps = buffers->steps[0],
    };
    ray.count = scene_inspect_column(&screen->scene, pane.width, pane.height, ray.column,
                                     buffers->steps[0], LAB_MAX_STEPS);
    if (ray.count == 0) {
        canvas_fill(screen->canvas, screen->left, COLOUR_PANEL);
        return;
    }
    ray.picked = lab_pick_step(screen->lab, ray.count);
    measure_in_fixed_point(&ray);

    struct rect key = box_cut_right(&screen->left, screen->canvas->em / 2);
    struct rect strip = box_cut_right(&screen->left, pane.width / STRIP_SHARE);
    canvas_fill(screen->canvas, box_cut_right(&screen->left, screen->canvas->unit), COLOUR_PANEL);
    paint_strip(&buffers->backdrop, pane, strip, &ray);
    mark_spans(screen->canvas, pane, key, &ray);
    lab_ray_draw_plan(screen, &ray);
    lab_ray_draw_figures(screen->canvas, figures, &ray);
}

const struct lab_page lab_rays_page = {
    .has_two_panes = true,
    .figure_lines = LAB_RAY_FIGURE_LINES,
    .explanation = "The strip is that one column, widened. It fills from both ends, nearest first; "
                   "the ray stops when no row is left open.",
    .controls = {{"[]", "column"}, {",.", "crossing"}, {"-=", "zoom"}},
    .draw = draw,
};
