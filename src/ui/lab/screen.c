#include "ui/lab/screen.h"

#include "base/array.h"
#include "ui/draw/text.h"

enum {
    BAR_UNITS = 15,
    MARGIN_UNITS = 3,
};

static const struct lab_page *const pages[LAB_VIEW_COUNT] = {
    [LAB_COMPARE] = &lab_compare_page,
    [LAB_DIFFERENCE] = &lab_difference_page,
    [LAB_RAYS] = &lab_rays_page,
    [LAB_PRECISION] = &lab_precision_page,
};

bool lab_bench_fit(struct lab_bench *bench, int width, int height, struct error *error) {
    if (bench->scratch.width == width && bench->scratch.height == height) {
        return true;
    }
    lab_bench_destroy(bench);
    return (surface_create(&bench->backdrop, width, height, error) &&
            surface_create(&bench->scratch, width, height, error)) ||
           error_prefix(error, "The lab cannot open");
}

void lab_bench_destroy(struct lab_bench *bench) {
    surface_destroy(&bench->backdrop);
    surface_destroy(&bench->scratch);
    bench->float_times = bench->fixed_times = (struct render_times){0};
}

static int notes_height(const struct canvas *canvas, const struct lab_page *page) {
    int lines = page->figure_lines + (page->controls[0].keys != NULL);
    int needed = lines * canvas->line + 2 * canvas_space(canvas, MARGIN_UNITS);
    int wanted =
        needed + paragraph_height(canvas, canvas->safe.width - 2 * canvas->em, page->explanation);
    int most = canvas->frame.height / 2 / canvas->line * canvas->line;
    return wanted <= canvas->frame.height * 2 / 5 ? wanted : int_min(needed, most);
}

static void fill_unsafe_border(const struct canvas *canvas) {
    struct rect rest = canvas->frame;
    canvas_fill(canvas, box_cut_top(&rest, canvas->safe.y), COLOUR_PANEL);
    canvas_fill(canvas, box_cut_bottom(&rest, canvas->safe.y), COLOUR_PANEL);
    canvas_fill(canvas, box_cut_left(&rest, canvas->safe.x), COLOUR_PANEL);
    canvas_fill(canvas, box_cut_right(&rest, canvas->safe.x), COLOUR_PANEL);
}

void lab_screen_lay_out(struct lab_screen *screen) {
    const struct canvas *canvas = screen->canvas;
    const struct lab_page *page = pages[screen->lab->view];
    struct rect body = screen->is_bare ? canvas->frame : canvas->safe;
    if (!screen->is_bare) {
        fill_unsafe_border(canvas);
        screen->heading = box_cut_top(&body, canvas_space(canvas, BAR_UNITS));
        screen->notes = box_cut_bottom(&body, notes_height(canvas, page));
    }
    int divider = screen->is_bare ? 0 : canvas->unit;
    int width = page->has_two_panes ? body.width / 2 - divider : body.width;
    screen->right = box_cut_right(&body, width);
    screen->left = box_cut_left(&body, width);
    canvas_fill(canvas, body, COLOUR_PANEL);
}

static void draw_heading(const struct lab_screen *screen) {
    const struct canvas *canvas = screen->canvas;
    canvas_fill(canvas, screen->heading, COLOUR_PANEL);
    struct rect line = box_inset(screen->heading, canvas->em, 0);
    text_append(canvas, &line, COLOUR_COOL, "F3");
    for (enum lab_view view = LAB_COMPARE; view < LAB_VIEW_COUNT; view++) {
        const char *name = lab_view_name(view);
        bool is_open = view == screen->lab->view;
        struct rect tab = box_cut_left(&line, text_width(canvas, FONT_BODY, name) + 2 * canvas->em);
        if (is_open) {
            canvas_fill(canvas, tab, COLOUR_SELECTION);
        }
        text_draw(canvas, tab, body_style(is_open ? COLOUR_ACCENT : COLOUR_MUTED, ALIGN_CENTRE),
                  name);
    }
    /* A lone frame, such as a screenshot, has only its own time to go by. */
    struct frame_clock alone = {.interval_ns = screen->stats.cast_ns + screen->stats.draw_ns};
    text_format(canvas, line, body_style(COLOUR_TEXT, ALIGN_RIGHT), "%d fps",
                screen->frame_rate > 0 ? screen->frame_rate : frame_clock_rate(&alone));
}

static void draw_controls(const struct canvas *canvas, struct rect line,
                          const struct lab_page *page) {
    for (int i = 0; i < ARRAY_LENGTH(page->controls) && page->controls[i].keys; i++) {
        for (const char *key = page->controls[i].keys; *key; key++) {
            struct rect cap = box_cut_left(&line, canvas->labels ? 3 * canvas->em : canvas->line);
            canvas_fill(canvas, cap, COLOUR_RULE);
            text_format(canvas, cap, body_style(COLOUR_TEXT, ALIGN_CENTRE), "%c", *key);
            box_cut_left(&line, int_max(1, canvas->em / 2));
        }
        text_append(canvas, &line, COLOUR_COOL, "%s ", page->controls[i].effect);
    }
}

void lab_screen_draw(struct lab_screen *screen) {
    const struct canvas *canvas = screen->canvas;
    const struct lab_page *page = pages[screen->lab->view];
    if (box_is_empty(screen->right)) {
        canvas_fill(canvas, canvas->frame, COLOUR_PANEL);
        return;
    }
    canvas_fill(canvas, screen->notes, COLOUR_PANEL);
    struct rect notes = box_inset(screen->notes, canvas->em, canvas_space(canvas, MARGIN_UNITS));
    if (page->controls[0].keys) {
        draw_controls(canvas, box_cut_bottom(&notes, canvas->line), page);
    }
    page->draw(screen, box_cut_top(&notes, page->figure_lines * canvas->line));
    paragraph_draw(canvas, notes, body_style(COLOUR_MUTED, ALIGN_LEFT), page->explanation);
    draw_heading(screen);
}

struct render_stats lab_render(struct lab_screen *screen, const struct caster *caster,
                               const struct surface *surface, struct rect pane) {
    struct scene scene = screen->scene;
    scene.caster = caster;
    struct surface part = surface_part(surface, pane);
    struct render_stats stats = renderer_draw(screen->renderer, &scene, NULL, &part);
    screen->stats.cast_ns += stats.cast_ns;
    screen->stats.draw_ns += stats.draw_ns;
    screen->stats.sprites_drawn = stats.sprites_drawn;
    return stats;
}

struct rect lab_pane_plate(const struct lab_screen *screen, struct rect pane, int width,
                           int lines) {
    const struct canvas *canvas = screen->canvas;
    int margin = canvas_space(canvas, MARGIN_UNITS);
    struct rect band = box_cut_top(&pane, screen->is_bare ? 0 : lines * canvas->line + 2 * margin);
    struct rect plate = box_cut_left(&band, width + 2 * canvas->em);
    canvas_plate(canvas, plate, OPACITY_PANEL);
    return box_inset(plate, canvas->em, margin);
}

void lab_pane_title(const struct lab_screen *screen, struct rect pane, const char *title) {
    int width = text_width(screen->canvas, FONT_BODY, title);
    text_draw(screen->canvas, lab_pane_plate(screen, pane, width, 1),
              body_style(COLOUR_ACCENT, ALIGN_LEFT), title);
}
