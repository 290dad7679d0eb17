#include "editor/draw/parts.h"

#include "ui/draw/text.h"

enum {
    SMALL_MAP_LINES = 7
};

static void draw_small_map(const struct canvas *canvas, struct rect space,
                           const struct editor *editor) {
    int side = SMALL_MAP_LINES * canvas->line;
    if (3 * side <= space.height) {
        space = box_inset(space, canvas->em, canvas->em);
        struct rect band = box_cut_top(&space, side);
        overhead_draw_small(canvas, box_cut_right(&band, side), editor);
    }
}

void editor_draw(struct editor *editor, const struct editor_display *display,
                 const struct surface *target) {
    struct canvas fine = canvas_fine(display->canvas);
    fine = fine.unit > 2 ? canvas_smaller(&fine) : fine; /* which leaves more of the level to see */
    const struct canvas *canvas = &fine;
    struct rect space = canvas->safe;
    struct scene scene = {0};
    if (editor->is_from_above) {
        overhead_draw(canvas, canvas->frame, editor);
    } else {
        scene = scene_make(editor, display);
        marks_draw(canvas, editor, &scene.camera);
    }
    status_bar_draw(canvas, &space, editor);
    key_bar_draw(canvas, &space, editor, display->names);
    message_draw(canvas, &space, editor, display->names);
    caption_draw(canvas, &space, COLOUR_COOL, OPACITY_PANEL, display->notice);
    if (editor->panel.kind != PANEL_NONE) {
        panel_draw(canvas, space, editor, display->names);
    } else if (!editor->is_from_above) {
        draw_small_map(canvas, space, editor);
    }
    if (editor->is_from_above) {
        renderer_compose(display->renderer, NULL, canvas->overlay, target);
    } else {
        renderer_draw(display->renderer, &scene, canvas->overlay, target);
    }
}
