#include "editor/file/saving.h"

#include "base/path.h"

#include <stdlib.h>
#include <unistd.h>

enum {
    /* Saving waits for a pause in the work, but not for long. */
    PAUSE_TICKS = TICKS_PER_SECOND,
    LONGEST_WAIT_TICKS = 3 * TICKS_PER_SECOND,
    LOOK_TICKS = TICKS_PER_SECOND / 2,
};

static const char *file_name(const struct level_file *file) {
    return path_file_name(file->path);
}

static bool has_file(const struct editor *editor) {
    return editor->saving.file.known.bytes != NULL;
}

bool saving_name_spare_copy(const struct saving *saving, struct level_file *copy, const char *like,
                            struct error *error) {
    if (saving->spare_folder[0] == '\0') {
        return error_set(error, "there is no home folder to keep a copy in");
    }
    return level_file_name_copy(copy, like, saving->spare_folder, error);
}

enum store_result saving_store(struct editor *editor, struct level_file *file,
                               struct error *error) {
    const struct document *document = &editor->draft.document;
    return level_file_store(file, document->text, document->length, error);
}

/* Someone else's changes. */

/* Or play, which reloads the file at home when that is saved, would go back to the other one. */
static void follow_file(struct editor *editor, const struct level_file *left) {
    if (strcmp(editor->draft.home, left->path) == 0) {
        memcpy(editor->draft.home, editor->saving.file.path, PATH_MAX);
    }
}

/* Takes the contents. As a change like any other, it can be undone. */
static bool take_theirs(struct editor *editor, struct file_contents theirs) {
    struct saving *saving = &editor->saving;
    struct error error;
    bool is_read = draft_write_text(&editor->draft, theirs.bytes, theirs.size, &error) ||
                   error_prefix(&error, "another program has left an error in the file");
    if (!editor_end_change(editor, is_read, TEXTURES_NEW_ONES, &error)) {
        free(theirs.bytes);
        return false;
    }
    level_file_accept(&saving->file, theirs);
    saving->is_unsaved = saving->has_failed = false;
    editor_close_panel(editor); /* which may show what is no longer so */
    editor_say(editor, "Loaded what another program has saved");
    return true;
}

static void ask_about_conflict(struct editor *editor) {
    struct panel *panel = &editor->panel;
    struct string_pool *strings = &editor->draft.strings;
    const char *theirs = file_name(&editor->saving.in_conflict);
    const char *mine = file_name(&editor->saving.file);
    editor_close_panel(editor);
    panel->kind = PANEL_CONFLICT;
    panel->title = "Someone else has changed the file";
    panel->help =
        pool_format(strings, "%s is as they left it. Your version is safe in %s.", theirs, mine);
    const char *const labels[] = {
        [CONFLICT_KEEP_BOTH] = pool_format(strings, "Go on with mine, in %s", mine),
        [CONFLICT_TAKE_THEIRS] = "Go on with theirs",
        [CONFLICT_KEEP_MINE] = "Overwrite theirs with mine",
    };
    for (int i = 0; i <= CONFLICT_KEEP_MINE; i++) {
        picker_add(&panel->picker, (struct item){.label = labels[i], .number = i});
    }
}

/* The work goes to a new file before anything is asked, so that no answer can lose it. */
static bool save_as_copy(struct editor *editor, struct error *error) {
    struct saving *saving = &editor->saving;
    struct level_file copy;
    if (!level_file_name_copy(&copy, saving->file.path, NULL, error) ||
        saving_store(editor, &copy, error) != STORE_DONE) {
        return false;
    }
    level_file_destroy(&saving->in_conflict);
    saving->in_conflict = saving->file;
    saving->file = copy;
    follow_file(editor, &saving->in_conflict);
    level_file_destroy(&saving->in_conflict);
    struct error ignored;
    file_read(&saving->in_conflict.known, saving->in_conflict.path, MAX_LEVEL_FILE_BYTES, &ignored);
    ask_about_conflict(editor);
    return true;
}

void conflict_resolve(struct editor *editor, enum conflict_answer answer) {
    struct saving *saving = &editor->saving;
    struct file_contents theirs = saving->in_conflict.known;
    editor_close_panel(editor);
    saving->in_conflict.known = (struct file_contents){0};
    if (answer == CONFLICT_KEEP_BOTH || theirs.bytes == NULL) {
        free(theirs.bytes);
        return;
    }
    if (answer == CONFLICT_KEEP_MINE) {
        level_file_accept(&saving->file, theirs);
        saving->is_unsaved = true;
    } else if (!take_theirs(editor, theirs)) {
        return;
    }
    struct level_file copy = saving->file;
    memcpy(saving->file.path, saving->in_conflict.path, PATH_MAX);
    follow_file(editor, &copy);
}

/* Saving. */

static bool save(struct editor *editor, struct error *error) {
    struct saving *saving = &editor->saving;
    error_set(error, "someone else has changed %s", file_name(&saving->file));
    enum store_result result = saving_store(editor, &saving->file, error);
    bool is_safe =
        result == STORE_DONE || (result == STORE_CONFLICT && save_as_copy(editor, error));
    saving->is_unsaved = saving->has_failed = !is_safe;
    saving->unsaved_since = editor->ticks;
    if (!is_safe) {
        error_prefix(error, "not saved");
        editor_tell(editor, error);
    }
    return is_safe;
}

bool editor_save(struct editor *editor) {
    struct error error;
    bool is_needed = editor->saving.is_unsaved || !has_file(editor) ||
                     access(editor->saving.file.path, F_OK) != 0;
    return (!is_needed || save(editor, &error)) && editor->panel.kind != PANEL_CONFLICT;
}

bool editor_save_changes(struct editor *editor) {
    return !editor->saving.is_unsaved || editor_save(editor);
}

bool editor_autosave(struct editor *editor) {
    struct saving *saving = &editor->saving;
    struct file_contents theirs;
    struct error error;
    if (saving->is_unsaved) {
        if (editor->ticks - saving->unsaved_since >= LONGEST_WAIT_TICKS ||
            (editor->ticks - editor->changed_at >= PAUSE_TICKS && !saving->has_failed)) {
            save(editor, &error);
        }
    } else if (editor->ticks >= saving->next_look && editor->panel.kind == PANEL_NONE &&
               has_file(editor)) {
        saving->next_look = editor->ticks + LOOK_TICKS;
        if (level_file_poll(&saving->file, &theirs)) {
            take_theirs(editor, theirs);
        }
    }
    return !saving->has_failed;
}

bool editor_rescue(struct editor *editor, struct error *outcome) {
    struct saving *saving = &editor->saving;
    struct error error, spare_error;
    struct level_file copy;
    outcome->text[0] = '\0';
    if (!saving->is_unsaved || save(editor, &error)) {
        if (editor->panel.kind == PANEL_CONFLICT) {
            error_set(outcome, "someone else has changed %s; your version is in %s",
                      saving->in_conflict.path, saving->file.path);
        }
        return true;
    }
    if (!saving_name_spare_copy(saving, &copy, saving->file.path, &spare_error) ||
        saving_store(editor, &copy, &spare_error) != STORE_DONE) {
        *outcome = error;
        return false;
    }
    error_set(outcome, "%s; your work is in %s", error.text, copy.path);
    level_file_destroy(&copy);
    return true;
}

const char *editor_home_path(const struct editor *editor) {
    return editor->draft.home;
}
