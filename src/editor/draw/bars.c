#include "editor/draw/parts.h"

#include "base/array.h"
#include "base/path.h"
#include "ui/draw/text.h"

enum {
    LINES_PER_KEY_LINE = 6, /* of the screen */
    MAX_KEY_LINES = 3,
    MAX_HINTS = 40,
};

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
    const struct keeping *keeping = &editor->keeping;
    const struct findings *findings = &editor->findings;
    int errors = findings->error_count, count = errors > 0 ? errors : findings->count;
    char text[32];
    append_at_right(canvas, &line, keeping->has_failed ? COLOUR_DANGER : COLOUR_MUTED,
                    keeping->has_failed                 ? "NOT SAVED"
                    : keeping->is_unsaved               ? "saving"
                    : keeping->file.known.bytes != NULL ? "saved"
                                                        : "unchanged");
    if (count > 0) {
        snprintf(text, sizeof text, "%d %s%s", count, errors > 0 ? "problem" : "note",
                 count > 1 ? "s" : "");
        append_at_right(canvas, &line, errors > 0 ? COLOUR_DANGER : COLOUR_ACCENT, text);
    }
    text_draw(canvas, line, body_style(COLOUR_MUTED, ALIGN_RIGHT),
              path_file_name(keeping->file.path));
}

static void describe_aimed_cell(struct editor *editor) {
    struct words *words = &editor->draft.words;
    struct description structure = draft_cell(&editor->draft, editor->aim.x, editor->aim.y);
    struct description contents = structure;
    description_remove(&contents, description_structure(&structure));
    description_remove(&structure, description_given(&contents));
    editor->shown =
        (struct shown_cell){editor->aim.x, editor->aim.y, description_text(&contents, words),
                            description_text(&structure, words)};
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

/* Its plate goes on to the edges of the frame, past the part that is sure to be seen. */
static struct rect bar_inside(const struct canvas *canvas, struct rect bar) {
    struct rect plate = canvas->frame;
    canvas_plate(canvas,
                 bar.y == canvas->safe.y ? box_cut_top(&plate, bar.y + bar.height)
                                         : box_cut_bottom(&plate, plate.height - bar.y),
                 OPACITY_PANEL);
    return box_inset(bar, canvas->labels != NULL ? 0 : canvas->em, canvas_space(canvas, 2));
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

struct hints {
    const struct command_names *names;
    const char *keys[MAX_HINTS], *words[MAX_HINTS];
    int count;
};

static void hint_at(struct hints *hints, const char *key, const char *word) {
    if (key != NULL) {
        hints->keys[hints->count] = key;
        hints->words[hints->count++] = word;
    }
}

static void hint(struct hints *hints, enum editor_command command) {
    hint_at(hints, hints->names->commands[command], command_word(command));
}

/* The most needed come first. The menu has them all. */
static void list_map_hints(struct hints *hints, const struct editor *editor) {
    static const enum editor_command usual[] = {
        EDIT_RAISE, EDIT_LOWER, EDIT_TEXTURE, EDIT_THING,      EDIT_DOOR,
        EDIT_LIGHT, EDIT_UNDO,  EDIT_CLEAR,   EDIT_SELECT,     EDIT_AGAIN,
        EDIT_LINK,  EDIT_TURN,  EDIT_COPY,    EDIT_PASTE,      EDIT_LIFT,
        EDIT_START, EDIT_EXIT,  EDIT_REDO,    EDIT_ATTRIBUTES, EDIT_FINDINGS};
    static const enum editor_command rarer[] = {EDIT_RAISE_CEILING, EDIT_LOWER_CEILING,
                                                EDIT_SETTINGS, EDIT_EVENTS, EDIT_SECRET};
    const char *const *keys = hints->names->commands;
    struct target target = editor_target(editor);
    enum cell_shape shape = draft_kind(&editor->draft, target.x, target.y)->shape;
    hint(hints, EDIT_MENU);
    if (editor->selecting != SELECTING_NOTHING || editor->is_linking) {
        hint_at(hints, keys[EDIT_BACK],
                editor->selecting != SELECTING_NOTHING ? "deselect" : "cancel");
    }
    hint(hints, EDIT_PLAY);
    hint_at(hints, keys[EDIT_SWITCH_VIEW], editor->is_from_above ? "3D" : "map");
    hint_at(hints, hints->names->moving, "move");
    hint_at(hints, hints->names->looking, "look");
    hint_at(hints, keys[EDIT_WALL], shape == CELL_WALL || shape == CELL_OUTSIDE ? "dig" : "wall");
    for (int i = 0; i < ARRAY_LENGTH(usual); i++) {
        hint(hints, usual[i]);
    }
    hint_at(hints, keys[EDIT_CLOSER], editor->is_from_above ? "zoom in" : "down");
    hint_at(hints, keys[EDIT_FURTHER], editor->is_from_above ? "out" : "fly up");
    for (int i = 0; i < ARRAY_LENGTH(rarer); i++) {
        hint(hints, rarer[i]);
    }
}

static void list_panel_hints(struct hints *hints, const struct editor *editor) {
    bool is_prompt = editor_focus(editor) == FOCUS_PROMPT;
    hint_at(hints, hints->names->commands[EDIT_CHOOSE], is_prompt ? "done" : "choose");
    hint(hints, EDIT_BACK);
    if (editor->panel.kind == PANEL_TEXTURES) {
        hint(hints, EDIT_NEXT_SURFACE);
    }
    hint_at(hints, hints->names->moving, "move");
    if (is_prompt) {
        hint_at(hints, hints->names->looking, "letter");
        hint(hints, EDIT_RUB_OUT);
    }
}

/* Returns how many lines they take. It only measures if the bar has no height. */
static int lay_out_hints(const struct canvas *canvas, struct rect bar, const struct hints *hints,
                         int max_lines) {
    struct rect line = box_cut_top(&bar, canvas->line);
    int lines = 1;
    for (int i = 0; i < hints->count; i++) {
        int width = text_width(canvas, FONT_BODY, hints->keys[i]) + canvas->em +
                    text_width(canvas, FONT_BODY, hints->words[i]);
        if (width > line.width && lines == max_lines) {
            break;
        }
        if (width > line.width) {
            line = box_cut_top(&bar, canvas->line);
            lines++;
        }
        text_append(canvas, &line, COLOUR_ACCENT, "%s", hints->keys[i]);
        text_append(canvas, &line, COLOUR_TEXT, "%s", hints->words[i]);
        box_cut_left(&line, canvas->em);
    }
    return lines;
}

void key_bar_draw(const struct canvas *canvas, struct rect *space, const struct editor *editor,
                  const struct command_names *names) {
    struct hints hints = {.names = names};
    (editor->panel.kind == PANEL_NONE ? list_map_hints : list_panel_hints)(&hints, editor);
    int most = int_clamp(canvas->safe.height / canvas->line / LINES_PER_KEY_LINE, 1, MAX_KEY_LINES);
    int width = space->width - (canvas->labels != NULL ? 0 : 2 * canvas->em);
    int lines = lay_out_hints(canvas, (struct rect){.width = width}, &hints, most);
    struct rect bar = box_cut_bottom(space, lines * canvas->line + 2 * canvas_space(canvas, 2));
    lay_out_hints(canvas, bar_inside(canvas, bar), &hints, most);
}

/* For when there is no news. Returns its colour, and leaves it empty if there is none. */
static uint32_t find_advice(struct editor *editor, const struct command_names *names,
                            struct error *advice) {
    const struct finding *finding = findings_at(&editor->findings, editor->aim.x, editor->aim.y);
    const char *link = names->commands[EDIT_LINK], *select = names->commands[EDIT_SELECT];
    if (editor->selecting == SELECTING_CORNER && area_size(editor_target(editor).area) == 1) {
        error_set(advice, "Aim at the opposite corner, or press %s again for the whole room",
                  select != NULL ? select : "Select");
    } else if (editor->is_linking) {
        const char *source = link_source_name(&editor->draft, &editor->link_source, advice);
        error_set(advice, "Aim at what the %s is to work, and %s %s again",
                  source != NULL ? source : "switch", link != NULL ? "press" : "choose",
                  link != NULL ? link : "Link");
        return COLOUR_LINK;
    } else if (finding != NULL) {
        error_set(advice, "%s", finding->text);
        return finding_colour(finding);
    }
    return COLOUR_COOL;
}

void message_draw(const struct canvas *canvas, struct rect *space, struct editor *editor,
                  const struct command_names *names) {
    struct error advice = {""};
    const char *text = editor->message.text;
    uint32_t rgb = editor->is_message_bad ? COLOUR_DANGER : COLOUR_COOL;
    if (text[0] == '\0' || editor->ticks >= editor->message_until) {
        rgb = editor->panel.kind == PANEL_NONE ? find_advice(editor, names, &advice) : rgb;
        text = advice.text;
    }
    int most =
        int_max(space->height / canvas->line / 4, 1) * canvas->line + 2 * canvas_space(canvas, 2);
    struct rect box =
        box_cut_bottom(space, int_min(caption_height(canvas, space->width, text), most));
    caption_draw(canvas, &box, rgb, OPACITY_PANEL, text);
}
