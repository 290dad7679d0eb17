#include "ui/lab/page.h"

#include "ui/draw/text.h"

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
    int margin = canvas_space(canvas, LAB_MARGIN_UNITS);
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
