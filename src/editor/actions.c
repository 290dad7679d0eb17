#include "editor/actions.h"

#include "editor/panels/choosing.h"
#include "editor/panels/opening.h"
#include "editor/tools/contents.h"
#include "editor/tools/neighbours.h"
#include "editor/tools/paint.h"
#include "editor/tools/shapes.h"

#define CLIMB_STEP FIXED_HALF

enum {
    LIGHT_STEP = 10
};

static bool move_surface(struct editor *editor, struct target target, enum editor_command command,
                         struct error *error) {
    if (command == EDIT_RAISE_CEILING || command == EDIT_LOWER_CEILING) {
        target.surface = AIMED_CEILING;
    }
    /* Or a floor that sinks would pass the aim on to the one behind it. */
    editor->is_aim_held = true;
    bool is_up = command == EDIT_RAISE || command == EDIT_RAISE_CEILING;
    return tool_raise(&editor->draft, &target, is_up ? HEIGHT_STEP : -HEIGHT_STEP, error);
}

static bool use_tool(struct editor *editor, enum editor_command command, struct error *error) {
    struct draft *draft = &editor->draft;
    struct target target = editor_target(editor);
    switch (command) {
    case EDIT_WALL:
        editor->is_aim_held = false;
        return is_solid(draft_kind(draft, target.x, target.y))
                   ? tool_dig(draft, target.area, error)
                   : tool_build(draft, target.area, error);
    case EDIT_ERASE:
        editor->is_aim_held = false;
        return tool_erase(draft, target.area, error);
    case EDIT_DOOR:
        editor->is_aim_held = true; /* a grate is seen through */
        return tool_door(draft, &target, error);
    case EDIT_SECRET:
        return tool_secret(draft, &target, error);
    case EDIT_LIFT:
        return tool_lift(draft, &target, error);
    case EDIT_TURN:
        return tool_turn(draft, &target, error);
    case EDIT_REMOVE:
        return tool_remove(draft, &target, error);
    case EDIT_START:
        return tool_start(draft, &target, direction_of(editor->viewpoint.camera.heading), error);
    case EDIT_EXIT:
        return tool_exit(draft, &target, error);
    case EDIT_BRIGHTEN:
    case EDIT_DARKEN:
        return tool_brighten(draft, &target, command == EDIT_DARKEN ? -LIGHT_STEP : LIGHT_STEP,
                             error);
    case EDIT_PASTE:
        return tool_paste(draft, &editor->clipboard, target.area.x, target.area.y, error);
    default:
        return move_surface(editor, target, command, error);
    }
}

static void fix_selection(struct editor *editor) {
    if (editor->selecting == SELECTING_CORNER) {
        editor->selection = editor_target(editor);
        editor->selecting = SELECTING_DONE;
    }
}

static void mark_corner(struct editor *editor) {
    editor->is_pasting = false;
    if (editor->selecting == SELECTING_CORNER) {
        fix_selection(editor);
        if (area_size(editor->selection.area) == 1) {
            editor->selection.area = room_around(&editor->draft, &editor->selection);
        }
    } else {
        editor_say(editor, "%s", "");
        editor->selection = editor->aim;
        editor->selecting = SELECTING_CORNER;
    }
}

static void copy(struct editor *editor) {
    struct rect area = editor_target(editor).area;
    struct error error;
    if (!tool_copy(&editor->draft, area, &editor->clipboard, &error)) {
        editor_tell(editor, &error);
        return;
    }
    editor->selecting = SELECTING_NOTHING;
    editor->is_pasting = true;
    editor_say(editor, "Copied %dx%d. To paste, aim where its north-west corner is to go",
               area.width, area.height);
}

static void link_step(struct editor *editor) {
    struct target target = editor_target(editor);
    struct error error;
    if (editor->is_linking) {
        panel_open_links(editor);
    } else if (link_source_name(&editor->draft, &target, &error) == NULL) {
        editor_tell(editor, &error);
    } else {
        editor->link_source = target;
        editor->is_linking = true;
        editor->selecting = SELECTING_NOTHING;
        editor_say(editor, "%s", "");
    }
}

static void work_on_target(struct editor *editor, enum editor_command command) {
    struct target target = editor_target(editor);
    struct error error;
    if (area_size(target.area) > MAX_SELECTED_CELLS) {
        error_set(&error, "the selection is past the limit of %d cells", MAX_SELECTED_CELLS);
        editor_tell(editor, &error);
        return;
    }
    fix_selection(editor);
    editor->is_pasting &= command == EDIT_PASTE;
    switch (command) {
    case EDIT_TEXTURE:
        panel_open_textures(editor, texture_aimed_at(&editor->draft, &target));
        break;
    case EDIT_THING:
        panel_open_things(editor);
        break;
    case EDIT_LIGHT:
        panel_open_lights(editor);
        break;
    case EDIT_ATTRIBUTES:
        panel_open_attributes(editor);
        break;
    case EDIT_AGAIN:
        brush_apply(editor, editor->brush);
        break;
    case EDIT_COPY:
        copy(editor);
        break;
    case EDIT_LINK:
        link_step(editor);
        break;
    default:
        editor_end_change(editor, use_tool(editor, command, &error), TEXTURES_NEW_ONES_CHECKED,
                          &error);
        break;
    }
}

static void switch_view(struct editor *editor) {
    editor->is_from_above = !editor->is_from_above;
    if (editor->is_from_above || editor->has_cursor_moved) {
        editor_aim_at(editor, editor->aim.x, editor->aim.y);
    }
    editor->is_aim_held = editor->has_cursor_moved = false;
}

static void move_cursor(struct editor *editor, enum direction way) {
    if (editor->is_from_above) {
        editor->has_cursor_moved = true;
        editor_aim_at(editor, editor->aim.x + direction_dx(way), editor->aim.y + direction_dy(way));
    }
}

static void zoom_or_fly(struct editor *editor, int by) {
    if (editor->is_from_above) {
        editor->zoom = int_clamp(editor->zoom + by, MIN_ZOOM, MAX_ZOOM);
    } else {
        viewpoint_climb(&editor->viewpoint, &editor->preview.world, -by * CLIMB_STEP);
        editor->is_aim_held = false;
    }
}

static void go_back(struct editor *editor) {
    if (editor->selecting != SELECTING_NOTHING) {
        editor->selecting = SELECTING_NOTHING;
    } else if (editor->is_linking || editor->is_pasting) {
        editor->is_linking = editor->is_pasting = false;
    } else {
        panel_open_menu(editor);
    }
}

static void step_in_history(struct editor *editor, bool is_back) {
    struct error error;
    bool is_done = (is_back ? draft_undo : draft_redo)(&editor->draft, &error);
    editor->draft.remark = is_back ? "Undone" : "Redone";
    editor_end_change(editor, is_done, TEXTURES_NEW_ONES, &error);
}

enum editor_request action_run(struct editor *editor, enum editor_command command) {
    switch (command) {
    case EDIT_PLAY:
        return REQUEST_PLAY;
    case EDIT_SAVE:
        editor_say(editor, "Saved as %s", editor->saving.file.path); /* unless it fails */
        return REQUEST_SAVE;
    case EDIT_QUIT:
        return REQUEST_QUIT;
    case EDIT_SWITCH_VIEW:
        switch_view(editor);
        break;
    case EDIT_UP:
    case EDIT_RIGHT:
    case EDIT_DOWN:
    case EDIT_LEFT:
        move_cursor(editor, (enum direction)(command - EDIT_UP));
        break;
    case EDIT_CLOSER:
    case EDIT_FURTHER:
        zoom_or_fly(editor, command == EDIT_CLOSER ? 1 : -1);
        break;
    case EDIT_UNDO:
    case EDIT_REDO:
        step_in_history(editor, command == EDIT_UNDO);
        break;
    case EDIT_SELECT:
        mark_corner(editor);
        break;
    case EDIT_BACK:
        go_back(editor);
        break;
    case EDIT_MENU:
        panel_open_menu(editor);
        break;
    case EDIT_SETTINGS:
        panel_open_settings(editor);
        break;
    case EDIT_EVENTS:
        panel_open_events(editor);
        break;
    case EDIT_FINDINGS:
        panel_open_findings(editor);
        break;
    default:
        if (command != EDIT_NOTHING && command < EDIT_MENU) {
            work_on_target(editor, command);
        }
        break;
    }
    return REQUEST_NONE;
}
