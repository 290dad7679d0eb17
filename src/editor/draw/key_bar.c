#include "editor/draw/parts.h"

#include "base/array.h"
#include "ui/draw/text.h"

enum {
    LINES_PER_KEY_LINE = 6, /* of the screen */
    MAX_KEY_LINES = 3,
    MAX_HINTS = 40,
};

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
        EDIT_LIGHT, EDIT_UNDO,  EDIT_REMOVE,  EDIT_SELECT,     EDIT_AGAIN,
        EDIT_LINK,  EDIT_TURN,  EDIT_COPY,    EDIT_PASTE,      EDIT_LIFT,
        EDIT_START, EDIT_EXIT,  EDIT_REDO,    EDIT_ATTRIBUTES, EDIT_FINDINGS};
    static const enum editor_command rarer[] = {EDIT_RAISE_CEILING, EDIT_LOWER_CEILING,
                                                EDIT_SETTINGS, EDIT_EVENTS, EDIT_SECRET};
    const char *const *keys = hints->names->commands;
    struct target target = editor_target(editor);
    hint(hints, EDIT_MENU);
    if (editor->selecting != SELECTING_NOTHING || editor->is_linking) {
        hint_at(hints, keys[EDIT_BACK],
                editor->selecting != SELECTING_NOTHING ? "deselect" : "cancel");
    }
    hint(hints, EDIT_PLAY);
    hint_at(hints, keys[EDIT_SWITCH_VIEW], editor->is_from_above ? "3D" : "map");
    hint_at(hints, hints->names->moving, "move");
    hint_at(hints, hints->names->looking, "look");
    hint_at(hints, keys[EDIT_WALL],
            is_solid(draft_kind(&editor->draft, target.x, target.y)) ? "dig" : "wall");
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
        hint(hints, EDIT_BACKSPACE);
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
