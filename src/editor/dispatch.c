/* Opens and closes the editor, and hands each command and tick to the part that it is for. */
#include "editor/actions.h"
#include "editor/file/source.h"
#include "editor/panels/choosing.h"
#include "editor/tools/neighbours.h"

#include <stdlib.h>

/* What a mouse must turn or pitch by to move the cursor or a choice: about 30 of its counts. */
#define TURN_PER_STEP ANGLE_DEGREES(3)
#define PITCH_PER_STEP FIXED(1, 19)

enum {
    CHECK_DELAY_TICKS = TICKS_PER_SECOND / 2 /* so that a run of changes is not held up */
};

struct editor *editor_open(const struct editor_source *source, struct error *error) {
    struct editor *editor = calloc(1, sizeof *editor);
    if (editor == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    if (!source_open(editor, source, error) ||
        !preview_update(&editor->preview, &editor->draft, TEXTURES_ALL_AFRESH, error)) {
        editor_close(editor);
        return NULL;
    }
    const struct level *level = editor_level(editor);
    editor->findings.are_stale = true;
    editor_go_to(editor, (struct editor_pose){fixed_from_int(level->start_x) + FIXED_HALF,
                                              fixed_from_int(level->start_y) + FIXED_HALF,
                                              level->start_facing * ANGLE_QUARTER_TURN});
    return editor;
}

void editor_close(struct editor *editor) {
    if (editor != NULL) {
        editor_close_panel(editor);
        findings_destroy(&editor->findings);
        free(editor->clipboard.cells);
        preview_destroy(&editor->preview);
        draft_destroy(&editor->draft);
        level_file_destroy(&editor->saving.file);
        level_file_destroy(&editor->saving.in_conflict);
        free(editor);
    }
}

bool editor_has_changed(const struct editor *editor) {
    return editor->draft.document.done_count > 0;
}

bool editor_has_selection(const struct editor *editor) {
    return editor->selecting != SELECTING_NOTHING && editor->panel.kind == PANEL_NONE;
}

/* What is aimed at stays put while a panel is asking about it. */
static void follow_aim(struct editor *editor) {
    if (editor_focus(editor) == FOCUS_ABOVE) {
        editor_aim_at(editor, editor->aim.x, editor->aim.y);
    } else if (editor_focus(editor) == FOCUS_WORLD && !editor->is_aim_held) {
        editor->aim = viewpoint_aim(&editor->viewpoint, &editor->preview.world);
    }
}

struct editor_pose editor_pose(const struct editor *editor) {
    struct camera camera = editor->viewpoint.camera;
    if (editor->is_from_above && editor->has_cursor_moved) {
        camera.x = fixed_from_int(editor->aim.x);
        camera.y = fixed_from_int(editor->aim.y);
    }
    struct cell_position cell =
        standing_place_near(editor_level(editor), fixed_floor(camera.x), fixed_floor(camera.y));
    return (struct editor_pose){fixed_from_int(cell.x) + FIXED_HALF,
                                fixed_from_int(cell.y) + FIXED_HALF, camera.heading};
}

void editor_go_to(struct editor *editor, struct editor_pose pose) {
    editor->viewpoint = viewpoint_make(&editor->preview.world, pose.x, pose.y, pose.heading);
    editor->is_aim_held = false;
    follow_aim(editor);
}

void editor_refresh(struct editor *editor) {
    struct error error;
    editor_end_change(editor, draft_read_again(&editor->draft, &error), TEXTURES_ALL_AFRESH,
                      &error);
}

enum editor_request editor_command(struct editor *editor, enum editor_command command) {
    if (editor->panel.kind != PANEL_NONE && command != EDIT_NOTHING) {
        command = panel_command(editor, command);
    }
    enum editor_request request = action_run(editor, command);
    follow_aim(editor);
    return request;
}

void editor_type(struct editor *editor, int character) {
    panel_type(editor, character);
}

static void take_steps(struct editor *editor, fixed *motion, enum editor_command forwards,
                       enum editor_command backwards) {
    for (; abs(*motion) >= FIXED_ONE; *motion -= *motion > 0 ? FIXED_ONE : -FIXED_ONE) {
        editor_command(editor, *motion > 0 ? forwards : backwards);
    }
}

static void follow_mouse(struct editor *editor, const struct command *command) {
    int slowness = editor_focus(editor) == FOCUS_SHEET ? 3 : 1;
    if (editor_focus(editor) != FOCUS_LIST) {
        editor->mouse_x += FIXED(command->turn_by, (int64_t)TURN_PER_STEP) / slowness;
    }
    editor->mouse_y -= fixed_div(command->look_by, PITCH_PER_STEP) / slowness;
    take_steps(editor, &editor->mouse_x, EDIT_RIGHT, EDIT_LEFT);
    take_steps(editor, &editor->mouse_y, EDIT_DOWN, EDIT_UP);
}

void editor_tick(struct editor *editor, const struct command *command) {
    editor->ticks++;
    if (editor_focus(editor) == FOCUS_WORLD) {
        editor->is_aim_held &=
            !viewpoint_steer(&editor->viewpoint, &editor->preview.world, command);
        follow_aim(editor);
    } else if (editor_focus(editor) != FOCUS_PROMPT && editor->panel.kind != PANEL_CONFLICT) {
        follow_mouse(editor, command);
    }
    if (editor->panel.kind != PANEL_FINDINGS &&
        editor->ticks - editor->changed_at >= CHECK_DELAY_TICKS) {
        findings_advance(&editor->findings, &editor->draft);
    }
}
