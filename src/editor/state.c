#include "editor/state.h"

#include "base/text.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>

enum {
    CURSOR_MARGIN = 64, /* cells past the map's edge, where building grows the map */
    MESSAGE_TICKS = 3 * TICKS_PER_SECOND,
    MESSAGE_TICKS_PER_BYTE = 4,
};

const struct level *editor_level(const struct editor *editor) {
    return draft_level(&editor->draft);
}

struct target editor_target(const struct editor *editor) {
    struct target target = editor->selecting == SELECTING_NOTHING ? editor->aim : editor->selection;
    if (editor->selecting == SELECTING_CORNER) {
        int dx = editor->aim.x - target.x, dy = editor->aim.y - target.y;
        target.area = (struct rect){target.x + int_min(dx, 0), target.y + int_min(dy, 0),
                                    abs(dx) + 1, abs(dy) + 1};
    }
    return target;
}

void editor_say(struct editor *editor, const char *format, ...) {
    char *text = editor->message.text;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof editor->message.text, format, arguments);
    va_end(arguments);
    text_make_printable(text);
    editor->is_message_bad = false;
    editor->message_until =
        editor->ticks + MESSAGE_TICKS + MESSAGE_TICKS_PER_BYTE * (uint32_t)strlen(text);
}

void editor_tell(struct editor *editor, const struct error *problem) {
    const char *text = problem->text;
    bool starts_with_word = text[strspn(text, "abcdefghijklmnopqrstuvwxyz")] == ' ';
    editor_say(editor, "%s", text);
    editor->message.text[0] = (char)(starts_with_word ? toupper(text[0]) : text[0]);
    editor->is_message_bad = true;
}

static void shift_target(struct target *target, struct shift shift) {
    target->x += shift.x;
    target->y += shift.y;
    target->area.x += shift.x;
    target->area.y += shift.y;
}

static void follow_shift(struct editor *editor, struct shift shift) {
    shift_target(&editor->aim, shift);
    shift_target(&editor->selection, shift);
    shift_target(&editor->link_source, shift);
    editor->viewpoint.camera.x += fixed_from_int(shift.x);
    editor->viewpoint.camera.y += fixed_from_int(shift.y);
    for (int i = 0; i < editor->findings.count; i++) {
        editor->findings.items[i].x += shift.x;
        editor->findings.items[i].y += shift.y;
    }
}

bool editor_end_change(struct editor *editor, bool is_done, enum texture_loading loading,
                       struct error *error) {
    struct draft *draft = &editor->draft;
    bool has_changed = draft_has_changed(draft);
    if (!is_done || (has_changed && !preview_update(&editor->preview, draft, loading, error))) {
        draft_abandon(draft);
        editor_tell(editor, error);
        return false;
    }
    if (has_changed) {
        editor_say(editor, "%s", draft->remark != NULL ? draft->remark : "");
        follow_shift(editor, draft->shift);
        viewpoint_settle(&editor->viewpoint, &editor->preview.world);
        editor->findings.are_stale = true;
        editor->shown = (struct shown_cell){0};
        editor->changed_at = editor->ticks;
    }
    struct saving *saving = &editor->saving;
    if (!saving->is_unsaved && (draft->steps_moved != 0 || draft->document.pending.patch.count)) {
        saving->is_unsaved = true;
        saving->unsaved_since = editor->ticks;
    }
    draft_commit(draft);
    return true;
}

void editor_aim_at(struct editor *editor, int x, int y) {
    const struct world *world = &editor->preview.world;
    x = int_clamp(x, -CURSOR_MARGIN, world->grid.width - 1 + CURSOR_MARGIN);
    y = int_clamp(y, -CURSOR_MARGIN, world->grid.height - 1 + CURSOR_MARGIN);
    enum cell_shape shape = world_kind_at(world, x, y)->shape;
    editor->aim = target_of_cell(
        x, y, shape == CELL_OPEN || shape == CELL_OUTSIDE ? AIMED_FLOOR : AIMED_WALL);
    editor->is_aim_held = true;
    if (!editor->is_from_above) {
        viewpoint_approach(&editor->viewpoint, world, x, y);
    }
}

void editor_close_panel(struct editor *editor) {
    picker_destroy(&editor->panel.picker);
    editor->panel = (struct panel){0};
}

enum editor_focus editor_focus(const struct editor *editor) {
    enum panel_kind kind = editor->panel.kind;
    if (kind == PANEL_NONE) {
        return editor->is_from_above ? FOCUS_ABOVE : FOCUS_WORLD;
    }
    return kind >= PANEL_ATTRIBUTES ? FOCUS_PROMPT
           : kind >= PANEL_TEXTURES ? FOCUS_SHEET
                                    : FOCUS_LIST;
}
