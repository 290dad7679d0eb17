#include "ui/lab/screen.h"

#include "base/array.h"
#include "ui/draw/text.h"

enum {
    BAR_UNITS = 15
};

static const struct lab_page *const pages[LAB_VIEW_COUNT] = {
    [LAB_COMPARE] = &lab_compare_page,
    [LAB_DIFFERENCE] = &lab_difference_page,
    [LAB_RAYS] = &lab_rays_page,
    [LAB_PRECISION] = &lab_precision_page,
};

static int notes_height(const struct canvas *canvas, const struct lab_page *page) {
    int lines = page->figure_lines + (page->controls[0].keys != NULL);
    int needed = lines * canvas->line + 2 * canvas_space(canvas, LAB_MARGIN_UNITS);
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
    struct rect notes =
        box_inset(screen->notes, canvas->em, canvas_space(canvas, LAB_MARGIN_UNITS));
    if (page->controls[0].keys) {
        draw_controls(canvas, box_cut_bottom(&notes, canvas->line), page);
    }
    page->draw(screen, box_cut_top(&notes, page->figure_lines * canvas->line));
    paragraph_draw(canvas, notes, body_style(COLOUR_MUTED, ALIGN_LEFT), page->explanation);
    draw_heading(screen);
}
