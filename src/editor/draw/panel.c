#include "editor/draw/parts.h"

#include "editor/panels/thumbnail.h"
#include "ui/draw/text.h"

enum {
    MAX_LIST_ROWS = 36, /* these two, because a terminal takes only so many labels */
    MAX_LABELLED_PICTURES = 70,
    LIST_EMS = 48,
    PICTURE_EMS = 11,
    MAX_PICTURE_SIDE = 128,
    COLOUR_BEHIND_PICTURE = 0x303030,
};

static void draw_row(const struct canvas *canvas, struct rect row, const struct item *item,
                     const char *key, bool is_chosen) {
    uint32_t rgb = is_chosen ? COLOUR_ACCENT : item->rgb != 0 ? item->rgb : COLOUR_TEXT;
    if (is_chosen) {
        canvas_fill(canvas, row, COLOUR_SELECTION);
    }
    row = box_inset(row, canvas->em, 0);
    if (key != NULL) {
        text_draw(canvas, box_cut_right(&row, text_width(canvas, FONT_BODY, key) + canvas->em),
                  body_style(COLOUR_ACCENT, ALIGN_RIGHT), key);
    }
    if (item->detail != NULL) {
        text_draw(canvas, box_cut_right(&row, row.width - int_min(14 * canvas->em, row.width / 2)),
                  body_style(COLOUR_MUTED, ALIGN_LEFT), item->detail);
    }
    text_draw(canvas, row, body_style(rgb, ALIGN_LEFT), item->label);
}

static void draw_list(const struct canvas *canvas, struct rect box, struct panel *panel,
                      const struct command_names *names) {
    struct picker *picker = &panel->picker;
    picker_fit(picker, 1, int_clamp(box.height / canvas->line, 1, MAX_LIST_ROWS));
    int end = int_min(picker->first_row + picker->rows, picker->shown_count);
    for (int i = picker->first_row; i < end; i++) {
        const struct item *item = &picker->items[picker->shown[i]];
        draw_row(canvas, box_cut_top(&box, canvas->line), item,
                 panel->kind == PANEL_MENU ? names->commands[item->number] : NULL,
                 i == picker->chosen);
    }
}

static void draw_picture(const struct canvas *canvas, struct rect cell, struct item *item,
                         const struct draft *draft, bool is_chosen) {
    if (is_chosen) {
        canvas_fill(canvas, cell, COLOUR_ACCENT);
    }
    struct rect label = box_cut_bottom(&cell, canvas->line);
    struct rect box = box_inset(cell, int_max(canvas->em / 2, 1), int_max(canvas->em / 2, 1));
    canvas_fill(canvas, box, item->source == PICTURE_COLOUR ? item->rgb : COLOUR_BEHIND_PICTURE);
    if (item->source > PICTURE_COLOUR && !item->has_tried_picture) {
        thumbnail_load(item, draft, int_clamp(box.height, 1, MAX_PICTURE_SIDE));
    }
    const struct image *picture = &item->picture;
    if (picture->texels != NULL && !box_is_empty(box)) {
        overlay_add_picture(canvas->overlay, picture_box(box, picture->width, picture->height),
                            picture);
    }
    const char *slash = strrchr(item->label, '/');
    box_cut_right(&label, canvas->unit);
    text_draw(canvas, label, body_style(is_chosen ? COLOUR_SHADOW : COLOUR_MUTED, ALIGN_CENTRE),
              slash != NULL ? slash + 1 : item->label);
}

static int picture_lines(const struct canvas *canvas) {
    return canvas->labels != NULL ? 5 : 6;
}

static int sheet_height(const struct canvas *canvas, int width, int count) {
    int columns = int_max(width / (PICTURE_EMS * canvas->em), 1);
    return (count + columns - 1) / columns * picture_lines(canvas) * canvas->line;
}

static void draw_sheet(const struct canvas *canvas, struct rect box, struct editor *editor) {
    struct picker *picker = &editor->panel.picker;
    int width = PICTURE_EMS * canvas->em;
    int height = int_clamp(box.height / canvas->line, 1, picture_lines(canvas)) * canvas->line;
    int columns = int_max(box.width / width, 1), rows = int_max(box.height / height, 1);
    if (canvas->labels != NULL) {
        columns = int_min(columns, MAX_LABELLED_PICTURES);
        rows = int_min(rows, MAX_LABELLED_PICTURES / columns);
    }
    picker_fit(picker, columns, rows);
    int first = picker->first_row * columns, left = box.x + (box.width - columns * width) / 2;
    for (int i = 0; i < columns * rows && first + i < picker->shown_count; i++) {
        struct rect cell = {left + i % columns * width, box.y + i / columns * height, width,
                            height};
        draw_picture(canvas, box_intersect(cell, box), &picker->items[picker->shown[first + i]],
                     &editor->draft, first + i == picker->chosen);
    }
    if (picker->shown_count == 0) {
        paragraph_draw(canvas, box, body_style(COLOUR_MUTED, ALIGN_CENTRE),
                       "Nothing has that name. It can be used as typed: a colour such as #ff8000, "
                       "a file, or frames between commas.");
    }
}

/* Where the row that starts at `start` ends, if it breaks between any two characters. */
static int row_end(const struct canvas *canvas, const char *text, int start, int width) {
    const char *end = text + start;
    for (int used = 0; *end != '\0' && end - text - start < LABEL_MAX_BYTES - 8;) {
        const char *next = end;
        char one[16];
        character_take(&next);
        snprintf(one, sizeof one, "%.*s", (int)(next - end), end);
        used += text_width(canvas, FONT_BODY, one);
        if (used > width && end > text + start) {
            break;
        }
        end = next;
    }
    return (int)(end - text);
}

/* Shows the rows up to the caret's, and as many after it as fit. */
static void draw_typing(const struct canvas *canvas, struct rect box, const struct prompt *prompt) {
    const char *text = prompt->text;
    int width = box.width - canvas->em, caret_row = 0;
    for (int end = 0; (end = row_end(canvas, text, end, width)) <= prompt->caret && text[end];) {
        caret_row++;
    }
    canvas_fill(canvas, box, COLOUR_SHADOW);
    int first_row = int_max(caret_row + 1 - box.height / canvas->line, 0);
    for (int row = 0, start = 0; box.height >= canvas->line && (row == 0 || text[start]); row++) {
        int end = row_end(canvas, text, start, width);
        struct rect line = box_cut_top(&box, row >= first_row ? canvas->line : 0);
        if (row == caret_row) {
            char before[LABEL_MAX_BYTES];
            snprintf(before, sizeof before, "%.*s", prompt->caret - start, text + start);
            struct rect caret = line;
            box_cut_left(&caret, text_width(canvas, FONT_BODY, before));
            canvas_fill(canvas, box_cut_left(&caret, canvas->unit),
                        canvas->labels != NULL ? COLOUR_FAINT : COLOUR_ACCENT);
        }
        text_format(canvas, line, body_style(COLOUR_TEXT, ALIGN_LEFT), "%.*s", end - start,
                    text + start);
        start = end;
    }
}

static void draw_title(const struct canvas *canvas, struct rect line, const struct editor *editor) {
    const struct panel *panel = &editor->panel;
    const struct picker *picker = &panel->picker;
    text_append(canvas, &line, COLOUR_COOL, "%s", panel->title);
    if (picker->shown_count > picker->rows * picker->columns) {
        text_format(canvas, box_cut_right(&line, 9 * canvas->em),
                    body_style(COLOUR_FAINT, ALIGN_RIGHT), "%d/%d", picker->chosen + 1,
                    picker->shown_count);
    }
    if (editor_focus(editor) == FOCUS_SHEET) {
        if (picker_choice(picker) != NULL) {
            text_append(canvas, &line, COLOUR_ACCENT, "%s", picker_choice(picker)->label);
        }
        bool has_typed = panel->prompt.text[0] != '\0';
        text_format(canvas, line, body_style(has_typed ? COLOUR_TEXT : COLOUR_FAINT, ALIGN_CENTRE),
                    "%s%s", has_typed ? panel->prompt.text : "type to search",
                    has_typed ? "_" : "");
    }
}

void panel_draw(const struct canvas *canvas, struct rect space, struct editor *editor,
                const struct command_names *names) {
    struct panel *panel = &editor->panel;
    enum editor_focus focus = editor_focus(editor);
    bool is_narrow =
        focus == FOCUS_LIST && (panel->kind == PANEL_MENU || panel->kind >= PANEL_LINK);
    int width = is_narrow ? int_min(LIST_EMS * canvas->em, space.width) : space.width;
    int margin = canvas_space(canvas, 4), inside = width - 2 * canvas->em;
    int body = focus == FOCUS_SHEET    ? sheet_height(canvas, inside, panel->picker.count)
               : focus == FOCUS_PROMPT ? 3 * canvas->line
                                       : int_min(panel->picker.count, MAX_LIST_ROWS) * canvas->line;
    int help = paragraph_height(canvas, inside, panel->help);
    struct rect box = canvas_centre(canvas, space, width, canvas->line + body + help + 4 * margin);
    canvas_plate(canvas, box, OPACITY_PANEL);
    box = box_inset(box, canvas->em, margin);
    struct rect title = box_cut_top(&box, canvas->line);
    box_cut_top(&box, margin);
    if (focus == FOCUS_SHEET) {
        draw_sheet(canvas, box, editor);
    } else if (focus == FOCUS_PROMPT) {
        draw_typing(canvas, box_cut_top(&box, body), &panel->prompt);
    } else {
        draw_list(canvas, box_cut_top(&box, body), panel, names);
    }
    box_cut_top(&box, margin);
    paragraph_draw(canvas, box, body_style(COLOUR_MUTED, ALIGN_LEFT), panel->help);
    draw_title(canvas, title, editor);
}
