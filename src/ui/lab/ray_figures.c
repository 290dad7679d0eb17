#include "base/array.h"
#include "cast/fixed_caster.h"
#include "ui/draw/text.h"
#include "ui/lab/picked_ray.h"

#include <math.h>

enum {
    SUM_LINES = 6,
    TABLE_EMS = 53,
    SUM_EMS = 42, /* the two fit side by side at 1280x720, inside the margin for overscan */
};

/* Beyond any map: a ray this nearly parallel to a line never gets there. */
#define FARTHEST_DEPTH 9999.0

static const struct {
    const char *name;
    int ems;
} columns[] = {{"Step", 5}, {"Line", 7}, {"Cell", 8}, {"Depth", 7}, {"Scale", 7}, {"Texture", 8}};

static const char *const role_names[] = {
    [SPAN_FLOOR] = "floor", [SPAN_CEILING] = "ceiling", [SPAN_WALL] = "wall",
    [SPAN_SKY] = "sky",     [SPAN_GRATE] = "grate",
};

static double real(fixed value) {
    return (double)value / FIXED_ONE;
}

/* From -1 at the picture's left edge to 1 at its right, through the pixel's centre. */
static double plane_offset(const struct picked_ray *ray) {
    return (2.0 * ray->column + 1) / ray->projection.width - 1;
}

/* One component of heading + offset * plane. */
static double ray_component(const struct picked_ray *ray, enum axis axis) {
    angle heading = ray->projection.camera.heading;
    double across = plane_offset(ray) * ray->projection.width / 2 / real(ray->projection.focal);
    return axis == AXIS_X ? real(angle_dx(heading)) - across * real(angle_dy(heading))
                          : real(angle_dy(heading)) + across * real(angle_dx(heading));
}

static char axis_name(enum axis axis) {
    return axis == AXIS_X ? 'x' : 'y';
}

/* The choice that each step makes: which family of lines does the ray meet next? */
static void draw_choice(const struct canvas *canvas, struct rect line,
                        const struct picked_ray *ray) {
    static const char *const directions[DIRECTION_COUNT] = {"north", "east", "south", "west"};
    const struct inspected_step *step = &ray->steps[ray->picked];
    const struct camera *camera = &ray->projection.camera;
    enum direction across = (step->direction + 1) % DIRECTION_COUNT;
    enum axis other = direction_axis(across);
    double slope = ray_component(ray, other);
    int grid_line = (other == AXIS_X ? step->cell_x : step->cell_y) + (slope > 0);
    double distance = fabs(grid_line - real(other == AXIS_X ? camera->x : camera->y));

    text_append(canvas, &line, crossing_colour(step->direction), "%c line at %.3f",
                axis_name(direction_axis(step->direction)), real(step->depth));
    text_append(canvas, &line, COLOUR_MUTED, "beats");
    if (distance < FARTHEST_DEPTH * fabs(slope)) {
        text_append(canvas, &line, crossing_colour(across), "%c line at %.3f:", axis_name(other),
                    distance / fabs(slope));
    } else {
        text_append(canvas, &line, crossing_colour(across), "any %c line:", axis_name(other));
    }
    text_append(canvas, &line, COLOUR_TEXT, "step %s", directions[step->direction]);
}

static void draw_spans(const struct canvas *canvas, struct rect line,
                       const struct inspected_step *step) {
    text_append(canvas, &line, COLOUR_TEXT,
                step->span_count > 0 ? "Adds rows" : "Adds no rows yet");
    for (int i = 0; i < step->span_count; i++) {
        const struct inspected_span *span = &step->spans[i];
        text_append(canvas, &line, span_colour(span->role), "%s %d-%d", role_names[span->role],
                    span->top, span->bottom - 1);
    }
}

static struct rect next_cell(const struct canvas *canvas, struct rect *row, int *column) {
    return box_cut_left(row, columns[(*column)++].ems * canvas->em);
}

static void draw_row(const struct canvas *canvas, struct rect row, const struct picked_ray *ray,
                     int index) {
    const struct inspected_step *step = &ray->steps[index];
    enum axis axis = direction_axis(step->direction);
    struct text_style style =
        body_style(index == ray->picked ? COLOUR_TEXT : COLOUR_MUTED, ALIGN_LEFT);
    if (index == ray->picked) {
        canvas_fill(canvas, box_inset(row, -canvas->em / 2, 0), COLOUR_SELECTION);
    }
    int column = 0;
    text_format(canvas, next_cell(canvas, &row, &column), style, "%d", index + 1);
    text_format(canvas, next_cell(canvas, &row, &column),
                body_style(crossing_colour(step->direction), ALIGN_LEFT), "%c=%.5g",
                axis_name(axis), round(2 * real(axis == AXIS_X ? step->x : step->y)) / 2);
    text_format(canvas, next_cell(canvas, &row, &column), style, "%d,%d", step->cell_x,
                step->cell_y);
    text_format(canvas, next_cell(canvas, &row, &column), style, "%.3f", real(step->depth));
    text_format(canvas, next_cell(canvas, &row, &column), style, "%.1f",
                (double)step->scale / SUBPIXEL_ONE);
    text_format(canvas, next_cell(canvas, &row, &column), style, "%.3f",
                real(step->texture_offset));
    for (int i = 0; i < step->span_count; i++) {
        text_append(canvas, &row, span_colour(step->spans[i].role), "%s",
                    role_names[step->spans[i].role]);
    }
}

static void draw_table(const struct canvas *canvas, struct rect box, const struct picked_ray *ray) {
    struct rect heading = box_cut_top(&box, canvas->line);
    for (int column = 0; column < ARRAY_LENGTH(columns);) {
        const char *name = columns[column].name;
        text_draw(canvas, next_cell(canvas, &heading, &column), body_style(COLOUR_COOL, ALIGN_LEFT),
                  name);
    }
    text_append(canvas, &heading, COLOUR_COOL, "Spans");
    int rows = int_min(box.height / canvas->line, ray->count);
    int first = int_clamp(ray->picked - rows / 2, 0, ray->count - rows);
    for (int i = first; i < first + rows; i++) {
        draw_row(canvas, box_cut_top(&box, canvas->line), ray, i);
    }
}

static void draw_sums(const struct canvas *canvas, struct rect box, const struct picked_ray *ray) {
    const struct inspected_step *step = &ray->steps[ray->picked];
    double offset = plane_offset(ray);
    int pitch = box.height / SUM_LINES;
    text_format(canvas, box_cut_top(&box, pitch), body_style(COLOUR_ACCENT, ALIGN_LEFT),
                "Ray %d = heading %c %.3f * plane = (%.3f, %.3f)", ray->column,
                offset < 0 ? '-' : '+', fabs(offset), ray_component(ray, AXIS_X),
                ray_component(ray, AXIS_Y));
    text_format(canvas, box_cut_top(&box, pitch), body_style(COLOUR_COOL, ALIGN_LEFT),
                "Fixed: ray (%d, %d) / 2^%d", ray->fixed_ray.along[AXIS_X],
                ray->fixed_ray.along[AXIS_Y], FIXED_RAY_BITS);
    draw_choice(canvas, box_cut_top(&box, pitch), ray);
    text_format(canvas, box_cut_top(&box, pitch), body_style(COLOUR_TEXT, ALIGN_LEFT),
                "Scale = focal / depth = %.1f / %.3f = %.1f pixels", real(ray->projection.focal),
                real(step->depth), (double)step->scale / SUBPIXEL_ONE);
    text_format(canvas, box_cut_top(&box, pitch), body_style(COLOUR_COOL, ALIGN_LEFT),
                "Fixed: depth %d / 2^%d, scale %d / 2^%d", ray->fixed_hit.depth, FIXED_BITS,
                ray->fixed_hit.scale, SUBPIXEL_BITS);
    draw_spans(canvas, box_cut_top(&box, pitch), step);
}

void lab_ray_draw_figures(const struct canvas *canvas, struct rect box,
                          const struct picked_ray *ray) {
    /* A terminal has too few labels for the longer table. */
    if (box.width >= (TABLE_EMS + SUM_EMS) * canvas->em && !canvas->labels) {
        draw_table(canvas, box_cut_left(&box, (TABLE_EMS - 1) * canvas->em), ray);
        box_cut_left(&box, canvas->em);
    } else {
        draw_table(canvas, box_cut_top(&box, box.height - SUM_LINES * canvas->line), ray);
    }
    draw_sums(canvas, box, ray);
}
