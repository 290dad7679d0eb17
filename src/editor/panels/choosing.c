#include "editor/panels/choosing.h"

#include "editor/file/saving.h"
#include "editor/panels/opening.h"
#include "editor/tools/attributes.h"
#include "editor/tools/contents.h"
#include "editor/tools/paint.h"

static bool end_change(struct editor *editor, bool is_done, struct error *error) {
    return editor_end_change(editor, is_done, TEXTURES_NEW_ONES_CHECKED, error);
}

bool brush_apply(struct editor *editor, struct brush brush) {
    struct draft *draft = &editor->draft;
    struct target target = editor_target(editor);
    enum direction facing = direction_of(editor->viewpoint.camera.heading + ANGLE_HALF_TURN);
    struct error error;
    bool is_done =
        brush.sheet == PANEL_TEXTURES
            ? tool_paint(draft, &target, brush.surface, brush.value, &error)
        : brush.sheet == PANEL_THINGS ? tool_thing(draft, &target, brush.value, facing, &error)
        : brush.sheet == PANEL_LIGHTS ? tool_light(draft, &target, brush.value, &error)
                                      : error_set(&error, "choose a texture, thing or light first");
    if (!end_change(editor, is_done, &error)) {
        return false;
    }
    editor->brush = brush;
    return true;
}

static const char *typed_text(struct editor *editor) {
    return pool_keep(&editor->draft.strings, span_trim(span_of(editor->panel.prompt.text)));
}

static void write_setting(struct editor *editor, const char *value) {
    const char *name = editor->panel.name;
    struct error error;
    if (end_change(editor, draft_write_line(&editor->draft, PART_SETTINGS, name, value, &error),
                   &error)) {
        panel_open_settings(editor);
        picker_go_to(&editor->panel.picker, name);
    }
}

static void write_event(struct editor *editor) {
    const char *name = editor->panel.name;
    struct span actions = span_of(typed_text(editor));
    struct error error;
    bool is_done = true;
    if (name == NULL) {
        struct span word = span_take_word(&actions, "=");
        name = pool_keep(&editor->draft.strings, word);
        if (!span_is_name(word, MAX_DEF_NAME) || !span_take_character(&actions, '=')) {
            is_done = error_set(&error, "write a name and =, such as: start = say \"Hello\"");
        } else if (level_find_event(draft_level(&editor->draft), word) != EVENT_NONE) {
            is_done = error_set(&error, "there is an event '%s' already", name);
        }
    }
    is_done = is_done && draft_write_line(&editor->draft, PART_EVENTS, name, actions.text, &error);
    if (end_change(editor, is_done, &error)) {
        panel_open_events(editor);
        picker_go_to(&editor->panel.picker, name);
    }
}

static void write_attributes(struct editor *editor) {
    struct target target = editor_target(editor);
    struct error error;
    if (end_change(editor, tool_attributes(&editor->draft, &target, typed_text(editor), &error),
                   &error)) {
        editor_close_panel(editor);
    }
}

static void make_link(struct editor *editor, struct link_choice choice) {
    struct target target = editor_target(editor);
    struct error error;
    editor_close_panel(editor);
    if (end_change(editor, tool_link(&editor->draft, &editor->link_source, &target, choice, &error),
                   &error)) {
        editor->is_linking = false;
        editor->selecting = SELECTING_NOTHING;
        editor_say(editor, "Linked: %s", choice.actions != NULL ? choice.actions : "a teleporter");
    }
}

static void show_finding(struct editor *editor, const struct finding *finding) {
    editor_close_panel(editor);
    if (finding->has_cell) {
        editor->has_cursor_moved = true;
        editor_aim_at(editor, finding->x, finding->y);
    }
    editor_say(editor, "%s", finding->text);
}

/* What matches nothing on a sheet is taken as typed: a colour, a path, or frames between commas. */
static void choose_from_sheet(struct editor *editor) {
    const struct panel *panel = &editor->panel;
    const struct item *item = picker_choice(&panel->picker);
    const char *value = item != NULL ? item->value : typed_text(editor);
    if (panel->kind == PANEL_SETTING_TEXTURES) {
        write_setting(editor, value);
        return;
    }
    if (item == NULL && panel->kind == PANEL_LIGHTS) {
        value = pool_format(&editor->draft.strings, "glow=%s", value);
    }
    if (brush_apply(editor, (struct brush){panel->kind, panel->surface, value})) {
        editor_close_panel(editor);
    }
}

static enum editor_command choose_from_list(struct editor *editor, struct item item) {
    switch (editor->panel.kind) {
    case PANEL_MENU:
        editor_close_panel(editor);
        return item.number;
    case PANEL_SETTINGS:
        panel_open_setting(editor, item.number);
        break;
    case PANEL_EVENTS:
        panel_open_event(editor, item.value);
        break;
    case PANEL_FINDINGS:
        show_finding(editor, &editor->findings.items[item.number]);
        break;
    case PANEL_LINK:
        make_link(editor, editor->panel.links[item.number]);
        break;
    default:
        conflict_resolve(editor, item.number);
        break;
    }
    return EDIT_NOTHING;
}

static enum editor_command choose(struct editor *editor) {
    const struct panel *panel = &editor->panel;
    if (panel->kind == PANEL_ATTRIBUTES) {
        write_attributes(editor);
    } else if (panel->kind == PANEL_SETTING) {
        write_setting(editor, typed_text(editor));
    } else if (panel->kind == PANEL_EVENT) {
        write_event(editor);
    } else if (editor_focus(editor) == FOCUS_SHEET) {
        choose_from_sheet(editor);
    } else if (picker_choice(&panel->picker) != NULL) {
        return choose_from_list(editor, *picker_choice(&panel->picker));
    }
    return EDIT_NOTHING;
}

static void go_back(struct editor *editor) {
    const char *name = editor->panel.name;
    switch (editor->panel.kind) {
    case PANEL_SETTING:
    case PANEL_SETTING_TEXTURES:
        panel_open_settings(editor);
        break;
    case PANEL_EVENT:
        panel_open_events(editor);
        break;
    case PANEL_CONFLICT:
        conflict_resolve(editor, CONFLICT_KEEP_BOTH);
        break;
    default:
        editor_close_panel(editor);
        editor_say(editor, "%s", "");
        break;
    }
    picker_go_to(&editor->panel.picker, name);
}

enum editor_command panel_command(struct editor *editor, enum editor_command command) {
    struct panel *panel = &editor->panel;
    if (command == EDIT_CHOOSE) {
        return choose(editor);
    }
    if (panel->kind == PANEL_MENU && command <= EDIT_QUIT) { /* by the key that it shows */
        editor_close_panel(editor);
        return command;
    }
    if (command == EDIT_BACK) {
        go_back(editor);
    } else if (command == EDIT_NEXT_SURFACE && panel->kind == PANEL_TEXTURES) {
        panel_open_next_surface(editor);
    } else if (editor_focus(editor) == FOCUS_PROMPT) {
        prompt_command(&panel->prompt, command);
    } else if (editor_focus(editor) == FOCUS_SHEET && command == EDIT_BACKSPACE) {
        prompt_command(&panel->prompt, command);
        picker_filter(&panel->picker, panel->prompt.text);
    } else {
        picker_command(&panel->picker, command);
    }
    return EDIT_NOTHING;
}

void panel_type(struct editor *editor, int character) {
    struct panel *panel = &editor->panel;
    if (editor_focus(editor) >= FOCUS_SHEET) {
        prompt_type(&panel->prompt, character);
        picker_filter(&panel->picker, panel->prompt.text);
    }
}
