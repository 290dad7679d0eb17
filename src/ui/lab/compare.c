/* Both casters from the same camera, side by side, with their times. */
#include "ui/draw/text.h"
#include "ui/lab/page.h"

enum {
    PLATE_EMS = 18
};

static void draw_side(struct lab_screen *screen, const struct caster *caster) {
    const struct canvas *canvas = screen->canvas;
    struct lab_buffers *buffers = screen->buffers;
    bool is_float = caster == &caster_float;
    struct rect pane = is_float ? screen->left : screen->right;
    struct render_times *times = is_float ? &buffers->float_times : &buffers->fixed_times;
    struct render_stats stats = lab_render(screen, caster, &buffers->backdrop, pane);
    render_times_add(times, &stats);

    struct rect box = lab_pane_plate(screen, pane, PLATE_EMS * canvas->em, 3);
    text_draw(canvas, box_cut_top(&box, canvas->line), body_style(COLOUR_ACCENT, ALIGN_LEFT),
              is_float ? "Floating point" : "Fixed point");
    timing_draw_line(canvas, &box, "Casting", times->cast_ns);
    timing_draw_line(canvas, &box, "Drawing", times->draw_ns);
}

static void draw(struct lab_screen *screen, struct rect figures) {
    (void)figures;
    /* They take turns, since the second finds the map and the textures already in the cache. */
    bool fixed_goes_first = screen->buffers->fixed_goes_first;
    screen->buffers->fixed_goes_first = !fixed_goes_first;
    draw_side(screen, fixed_goes_first ? &caster_fixed : &caster_float);
    draw_side(screen, fixed_goes_first ? &caster_float : &caster_fixed);
}

const struct lab_page lab_compare_page = {
    .has_two_panes = true,
    .explanation = "One camera, two kinds of arithmetic. Casting walks each column's ray through "
                   "the grid; drawing turns what it met into pixels, with the same code for both.",
    .draw = draw,
};
