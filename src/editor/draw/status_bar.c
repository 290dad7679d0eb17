#include "editor/draw/parts.h"

#include "base/path.h"
#include "ui/draw/text.h"

static const char *surface_name(const struct editor *editor, const struct target *target) {
    static const char *const shapes[] = {[CELL_OUTSIDE] = "outside",
                                         [CELL_OPEN] = "floor",
                                         [CELL_WALL] = "wall",
                                         [CELL_DOOR] = "door",
                                         [CELL_GRATE] = "grate"};
    enum cell_shape shape = draft_kind(&editor->draft, target->x, target->y)->shape;
    return shape == CELL_OUTSIDE || target->surface == AIMED_WALL ? shapes[shape]
           : target->surface == AIMED_CEILING                     ? "ceiling"
           : target->surface == AIMED_STEP                        ? "step"
           : target->surface == AIMED_LINTEL                      ? "lintel"
                                                                  : "floor";
}

static void append_at_right(const struct canvas *canvas, struct rect *line, uint32_t rgb,
                            const char *text) {
    int width = text_width(canvas, FONT_BODY, text);
    if (width <= line->width) {
        text_draw(canvas, box_cut_right(line, width), body_style(rgb, ALIGN_RIGHT), text);
        box_cut_right(line, 2 * canvas->em);
    }
}

static void draw_file_state(const struct canvas *canvas, struct rect line,
                            const struct editor *editor) {
    const struct saving *saving = &editor->saving;
    const struct findings *findings = &editor->findings;
    int errors = findings->error_count, count = errors > 0 ? errors : findings->count;
    char text[32];
    append_at_right(canvas, &line, saving->has_failed ? COLOUR_DANGER : COLOUR_MUTED,
                    saving->has_failed                 ? "NOT SAVED"
                    : saving->is_unsaved               ? "saving"
                    : saving->file.known.bytes != NULL ? "saved"
                                                       : "unchanged");
    if (count > 0) {
        snprintf(text, sizeof text, "%d %s%s", count, errors > 0 ? "problem" : "note",
                 count > 1 ? "s" : "");
        append_at_right(canvas, &line, errors > 0 ? COLOUR_DANGER : COLOUR_ACCENT, text);
    }
    text_draw(canvas, line, body_style(COLOUR_MUTED, ALIGN_RIGHT),
              path_file_name(saving->file.path));
}

static void describe_aimed_cell(struct editor *editor) {
    struct string_pool *strings = &editor->draft.strings;
    struct description structure = draft_cell(&editor->draft, editor->aim.x, editor->aim.y);
    struct description contents = structure;
    description_remove(&contents, description_structure(&structure));
    description_remove(&structure, description_given(&contents));
    editor->shown =
        (struct shown_cell){editor->aim.x, editor->aim.y, description_text(&contents, strings),
                            description_text(&structure, strings)};
}

/* What is on a cell comes first, since a narrow screen cuts off the end. */
static void draw_attributes(const struct canvas *canvas, struct rect line, struct editor *editor) {
    const struct shown_cell *shown = &editor->shown;
    if (shown->contents == NULL || shown->x != editor->aim.x || shown->y != editor->aim.y) {
        describe_aimed_cell(editor);
    }
    if (shown->contents[0] != '\0') {
        text_append(canvas, &line, COLOUR_TEXT, "%s", shown->contents);
    }
    text_draw(canvas, line, body_style(COLOUR_MUTED, ALIGN_LEFT), shown->structure);
}

void status_bar_draw(const struct canvas *canvas, struct rect *space, struct editor *editor) {
    int lines = editor->panel.kind == PANEL_NONE && space->height >= 14 * canvas->line ? 2 : 1;
    struct rect bar =
        bar_inside(canvas, box_cut_top(space, lines * canvas->line + 2 * canvas_space(canvas, 2)));
    struct rect line = box_cut_top(&bar, canvas->line);
    text_append(canvas, &line, COLOUR_AIM, "%s %d,%d", surface_name(editor, &editor->aim),
                editor->aim.x, editor->aim.y);
    if (editor->selecting != SELECTING_NOTHING) {
        struct rect area = editor_target(editor).area;
        text_append(canvas, &line, COLOUR_SELECTED, "%dx%d selected", area.width, area.height);
    }
    draw_file_state(canvas, line, editor);
    if (lines > 1) {
        draw_attributes(canvas, bar, editor);
    }
}
