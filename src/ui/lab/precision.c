/* The two views that measure a fixed-point caster against the float one. */
#include "ui/draw/text.h"
#include "ui/lab/difference.h"
#include "ui/lab/page.h"

enum {
    MOST_BARS = 160,
    FULL_BAR_PIXELS = 8, /* of edge error */
};

struct edge_errors {
    int worst;         /* pixels */
    int stray_columns; /* that see another face */
    struct {
        int worst;
        bool has_stray;
    } bars[MOST_BARS]; /* the same for groups of neighbouring columns */
    int bar_count;
};

static struct ray_path trace(const struct lab_screen *screen, const struct caster *caster,
                             int column, struct inspected_step *steps) {
    struct scene scene = screen->scene;
    scene.caster = caster;
    return (struct ray_path){steps,
                             scene_inspect_column(&scene, screen->right.width, screen->right.height,
                                                  column, steps, LAB_MAX_STEPS)};
}

static struct edge_errors measure_edges(const struct lab_screen *screen,
                                        const struct caster *caster) {
    struct lab_buffers *buffers = screen->buffers;
    int width = screen->right.width;
    struct edge_errors errors = {.bar_count = int_min(width, MOST_BARS)};
    for (int column = 0; column < width; column++) {
        int error = difference_edge_error(trace(screen, &caster_float, column, buffers->steps[0]),
                                          trace(screen, caster, column, buffers->steps[1]));
        int bar = column * errors.bar_count / width;
        errors.worst = int_max(errors.worst, error);
        errors.stray_columns += error == EDGE_ERROR_STRAY;
        errors.bars[bar].worst = int_max(errors.bars[bar].worst, error);
        errors.bars[bar].has_stray |= error == EDGE_ERROR_STRAY;
    }
    return errors;
}

/* Stands a bar under each group of columns, along the bottom of the pane. */
static void draw_edge_chart(const struct canvas *canvas, struct rect pane,
                            const struct edge_errors *errors) {
    struct rect chart = box_cut_bottom(&pane, int_min(pane.height / 6, 2 * canvas->line));
    canvas_tint(canvas, chart, COLOUR_SHADOW, OPACITY_PLATE);
    for (int i = 0; i < errors->bar_count; i++) {
        struct rect bar = box_cut_left(&chart, chart.width / (errors->bar_count - i));
        int pixels = int_min(errors->bars[i].worst, FULL_BAR_PIXELS);
        if (errors->bars[i].has_stray) {
            canvas_fill(canvas, bar, COLOUR_DANGER);
        } else {
            int height = (bar.height * pixels + FULL_BAR_PIXELS - 1) / FULL_BAR_PIXELS;
            canvas_fill(canvas, box_cut_bottom(&bar, height), COLOUR_GOOD);
        }
    }
}

static void draw_heat_key(const struct canvas *canvas, struct rect line) {
    text_append(canvas, &line, COLOUR_MUTED, "Colour is out by");
    for (int level = 0; level < HEAT_LEVELS; level++) {
        text_append(canvas, &line, heat_colour(level), "%d+", heat_threshold(level));
    }
    text_append(canvas, &line, COLOUR_MUTED, "of 255");
}

/* Paints the right pane with the error of `picture`, which `caster` drew, and writes two lines. */
static void draw_error(struct lab_screen *screen, const struct caster *caster,
                       const struct surface *picture, struct rect *figures) {
    const struct canvas *canvas = screen->canvas;
    struct surface heat = surface_part(&screen->buffers->backdrop, screen->right);
    lab_render(screen, &caster_float, &screen->buffers->backdrop, screen->right);
    int differing = difference_paint_heat(&heat, picture);
    if (screen->is_bare) {
        return;
    }
    struct edge_errors edges = measure_edges(screen, caster);
    draw_edge_chart(canvas, screen->right, &edges);
    struct rect line = box_cut_top(figures, canvas->line);
    text_append(canvas, &line, COLOUR_ACCENT, "%.3f%% of pixels differ",
                100.0 * differing / heat.width / heat.height);
    text_append(canvas, &line, COLOUR_GOOD, "Worst edge %d px", edges.worst);
    text_append(canvas, &line, COLOUR_DANGER, "Stray rays %d", edges.stray_columns);
    draw_heat_key(canvas, box_cut_top(figures, canvas->line));
}

static void draw_difference(struct lab_screen *screen, struct rect figures) {
    lab_render(screen, &caster_fixed, &screen->buffers->scratch, screen->right);
    struct surface picture = surface_part(&screen->buffers->scratch, screen->right);
    draw_error(screen, &caster_fixed, &picture, &figures);
    lab_pane_title(screen, screen->right, "Fixed against float");
}

const struct lab_page lab_difference_page = {
    .figure_lines = 2,
    .explanation = "Grey pixels agree. Most others took the next texel along. Green bars show how "
                   "far wall edges moved; red ones mark stray rays, which passed a corner on its "
                   "other side.",
    .draw = draw_difference,
};

/* One pip for each bit that can be kept. Returns what is left of the line. */
static struct rect draw_dial(const struct canvas *canvas, struct rect line, const char *name,
                             int bits, int most) {
    text_format(canvas, box_cut_left(&line, text_width(canvas, FONT_BODY, "16 fraction bits")),
                body_style(COLOUR_TEXT, ALIGN_LEFT), "%d %s bits", bits, name);
    int pitch = canvas->labels ? 1 : 3 * canvas->unit;
    box_cut_left(&line, canvas->em);
    struct rect pips = box_cut_left(&line, CASTER_MAX_ANGLE_BITS * pitch + canvas->em);
    pips = canvas->labels ? box_cut_bottom(&pips, 1) : box_inset(pips, 0, 2 * canvas->unit);
    for (int bit = 0; bit < most; bit++) {
        struct rect pip = box_cut_left(&pips, pitch);
        canvas_fill(canvas, box_cut_left(&pip, int_max(1, pitch * 2 / 3)),
                    bit < bits ? COLOUR_ACCENT : COLOUR_RULE);
    }
    return line;
}

static void draw_precision(struct lab_screen *screen, struct rect figures) {
    const struct canvas *canvas = screen->canvas;
    struct precision precision = screen->scene.precision = lab_precision(screen->lab);
    lab_render(screen, &caster_coarse, &screen->buffers->backdrop, screen->left);
    struct surface picture = surface_part(&screen->buffers->backdrop, screen->left);

    struct rect line = draw_dial(canvas, box_cut_top(&figures, canvas->line), "fraction",
                                 precision.fraction_bits, CASTER_MAX_FRACTION_BITS);
    text_append(canvas, &line, COLOUR_MUTED, "1/%d tile", 1 << precision.fraction_bits);
    line = draw_dial(canvas, box_cut_top(&figures, canvas->line), "angle", precision.angle_bits,
                     CASTER_MAX_ANGLE_BITS);
    text_append(canvas, &line, COLOUR_MUTED, "%llu angles", 1ULL << precision.angle_bits);
    draw_error(screen, &caster_coarse, &picture, &figures);
    lab_pane_title(screen, screen->left, "Fixed, cut short");
    lab_pane_title(screen, screen->right, "Against float");
}

const struct lab_page lab_precision_page = {
    .has_two_panes = true,
    .figure_lines = 4,
    .explanation =
        "Fewer fraction bits fray edges and textures. Fewer angle bits make turning jerk.",
    .controls = {{"[]", "fraction bits"}, {",.", "angle bits"}},
    .draw = draw_precision,
};
