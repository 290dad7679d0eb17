#include "editor/fixture.h"

struct editor *open_path(const char *path) {
    struct error error;
    struct editor *editor =
        editor_open(&(struct editor_source){.path = path, .spare_folder = "."}, &error);
    ck_assert_msg(editor != NULL, "%s", error.text);
    editor_command(editor, EDIT_SWITCH_VIEW);
    return editor;
}

struct editor *open_text(const char *text) {
    scratch_write("a.level", text, strlen(text));
    return open_path("a.level");
}

void do_at(struct editor *editor, int x, int y, enum editor_command command) {
    editor_aim_at(editor, x, y);
    editor_command(editor, command);
}

void type_text(struct editor *editor, const char *text) {
    for (; *text != '\0'; text++) {
        editor_type(editor, *text);
    }
    editor_command(editor, EDIT_CHOOSE);
}

void wait_ticks(struct editor *editor, int ticks) {
    for (; ticks > 0; ticks--) {
        editor_tick(editor, &(struct command){0});
        editor_autosave(editor);
    }
    findings_finish(&editor->findings, &editor->draft);
}

const char *text_of(struct editor *editor) {
    const struct document *document = &editor->draft.document;
    return pool_keep(&editor->draft.strings,
                     (struct span){.text = document->text, .length = (int)document->length});
}

const char *cell_text(struct editor *editor, int x, int y) {
    struct description cell = draft_cell(&editor->draft, x, y);
    return description_text(&cell, &editor->draft.strings);
}
