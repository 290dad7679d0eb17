#include "editor/keeping.h"

#include "base/path.h"
#include "editor/text/new_level.h"

#include <fcntl.h>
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
    return editor->keeping.file.known.bytes != NULL;
}

static bool is_writable(const char *path) {
    return faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) == 0;
}

static bool name_spare_copy(const struct keeping *keeping, struct level_file *copy,
                            const char *like, struct error *error) {
    if (keeping->spare_folder[0] == '\0') {
        return error_set(error, "there is no home folder to keep a copy in");
    }
    return level_file_name_copy(copy, like, keeping->spare_folder, error);
}

static enum store_result store(struct editor *editor, struct level_file *file,
                               struct error *error) {
    const struct document *document = &editor->draft.document;
    return level_file_store(file, document->text, document->length, error);
}

/* Opening. */

static bool open_starter(struct editor *editor, const char *path, struct error *error) {
    char *text = starter_text(path, error);
    bool is_open = text != NULL && draft_begin(&editor->draft, text, strlen(text), error) &&
                   store(editor, &editor->keeping.file, error) == STORE_DONE;
    free(text);
    const struct level_files *files = &editor->draft.files;
    bool is_unlisted = files->pack != NULL &&
                       manifest_find_level(&files->pack->manifest, span_of(files->path)) == 0;
    editor_say(editor, "A new level. Changes are saved as you go%s",
               is_unlisted ? ". Add its name to the levels in " MANIFEST_NAME : "");
    return is_open;
}

/* Says whether the draft has the very text that was given. */
static bool open_text(struct editor *editor, const char *path, const char *text, size_t length,
                      bool *is_as_given, struct error *error) {
    struct version *version = calloc(1, sizeof *version);
    if (version == NULL) {
        return error_set(error, "out of memory");
    }
    const struct level *level = &version->level;
    char *converted = NULL;
    bool is_open = level_parse_with_files(&version->level, &editor->draft.files, text, length,
                                          &version->notes) ||
                   report_to_error(&version->notes, path, error);
    if (is_open && !level->is_native) {
        converted = converted_text(&version->level, &editor->draft.files, error);
        is_open = converted != NULL;
    }
    *is_as_given = level->is_native;
    is_open = is_open && draft_begin(&editor->draft, converted ? converted : level->text,
                                     converted ? strlen(converted) : level->text_length, error);
    free(converted);
    version_release(version);
    return is_open;
}

static bool open_file(struct editor *editor, const char *path, struct error *error) {
    struct level_file *file = &editor->keeping.file;
    enum file_status status = file_read(&file->known, path, MAX_LEVEL_FILE_BYTES, error);
    if (status != FILE_FAILED && file->known.size == 0) {
        return open_starter(editor, path, error);
    }
    bool is_as_given = false;
    if (status != FILE_OK ||
        !open_text(editor, path, file->known.bytes, file->known.size, &is_as_given, error)) {
        return false;
    }
    if (is_as_given && is_writable(path)) {
        editor_say(editor, "Changes are saved as you go");
        return true;
    }
    level_file_destroy(file);
    char *folder = path_beside(path, ".");
    bool is_beside = folder != NULL && is_writable(folder);
    free(folder);
    if (!is_beside &&
        (editor->draft.files.pack != NULL || editor_level(editor)->things_text != NULL)) {
        return error_set(
            error,
            "%s is read-only, and needs the files beside it; copy its folder, and edit the copy",
            path);
    }
    if (!(is_beside ? level_file_name_copy(file, path, NULL, error)
                    : name_spare_copy(&editor->keeping, file, path, error))) {
        return false;
    }
    if (is_beside) {
        snprintf(editor->draft.home, PATH_MAX, "%s", file->path);
    }
    editor_say(editor, "%s is %s, and is left as it is. Changes go to %s%s", path_file_name(path),
               is_as_given ? "read-only" : "in another format", file->path,
               is_as_given ? "" : ", where a wall has one texture for all four sides");
    return true;
}

bool keeping_open(struct editor *editor, const struct editor_source *source, struct error *error) {
    struct keeping *keeping = &editor->keeping;
    bool is_new_pack = source->text == NULL && path_file_name(source->path)[0] == '\0';
    const char *spare = source->spare_folder != NULL ? source->spare_folder : "";
    if (strlen(source->path) + sizeof FIRST_LEVEL_NAME >= PATH_MAX || strlen(spare) >= PATH_MAX) {
        return error_set(error, "the file's name is too long");
    }
    snprintf(keeping->spare_folder, PATH_MAX, "%s", spare);
    snprintf(keeping->file.path, PATH_MAX, "%s%s", source->path,
             is_new_pack ? FIRST_LEVEL_NAME : "");
    if (is_new_pack && !starter_make_pack(source->path, error)) {
        return false;
    }
    if (source->text != NULL && !name_spare_copy(keeping, &keeping->file, source->path, error)) {
        return false;
    }
    snprintf(editor->draft.home, PATH_MAX, "%s", keeping->file.path);
    draft_find_files(&editor->draft);
    if (source->text == NULL) {
        char path[PATH_MAX];
        memcpy(path, keeping->file.path, sizeof path); /* which opening may change */
        return open_file(editor, path, error);
    }
    editor_say(editor, "This level is part of the game. Changes go to a copy: %s",
               keeping->file.path);
    return open_text(editor, source->path, source->text, source->length, &(bool){false}, error);
}

/* Someone else's changes. */

/* Or play, which reloads the file at home when that is saved, would go back to the other one. */
static void follow_file(struct editor *editor, const struct level_file *left) {
    if (strcmp(editor->draft.home, left->path) == 0) {
        memcpy(editor->draft.home, editor->keeping.file.path, PATH_MAX);
    }
}

/* Takes the contents. As a change like any other, it can be undone. */
static bool take_theirs(struct editor *editor, struct file_contents theirs) {
    struct keeping *keeping = &editor->keeping;
    struct error error;
    bool is_read = draft_write_text(&editor->draft, theirs.bytes, theirs.size, &error) ||
                   error_prefix(&error, "another program has left an error in the file");
    if (!editor_end_change(editor, is_read, TEXTURES_NEW_ONES, &error)) {
        free(theirs.bytes);
        return false;
    }
    level_file_accept(&keeping->file, theirs);
    keeping->is_unsaved = keeping->has_failed = false;
    editor_close_panel(editor); /* which may show what is no longer so */
    editor_say(editor, "Loaded what another program has saved");
    return true;
}

static void ask_about_contest(struct editor *editor) {
    struct panel *panel = &editor->panel;
    struct words *words = &editor->draft.words;
    const char *theirs = file_name(&editor->keeping.contested);
    const char *mine = file_name(&editor->keeping.file);
    editor_close_panel(editor);
    panel->kind = PANEL_CONTEST;
    panel->title = "Someone else has changed the file";
    panel->help =
        words_format(words, "%s is as they left it. Your version is safe in %s.", theirs, mine);
    const char *const labels[] = {
        [CONTEST_KEEP_BOTH] = words_format(words, "Go on with mine, in %s", mine),
        [CONTEST_TAKE_THEIRS] = "Go on with theirs",
        [CONTEST_KEEP_MINE] = "Overwrite theirs with mine",
    };
    for (int i = 0; i <= CONTEST_KEEP_MINE; i++) {
        picker_add(&panel->picker, (struct item){.label = labels[i], .number = i});
    }
}

/* The work goes to a new file before anything is asked, so that no answer can lose it. */
static bool step_aside(struct editor *editor, struct error *error) {
    struct keeping *keeping = &editor->keeping;
    struct level_file copy;
    if (!level_file_name_copy(&copy, keeping->file.path, NULL, error) ||
        store(editor, &copy, error) != STORE_DONE) {
        return false;
    }
    level_file_destroy(&keeping->contested);
    keeping->contested = keeping->file;
    keeping->file = copy;
    follow_file(editor, &keeping->contested);
    level_file_destroy(&keeping->contested);
    struct error ignored;
    file_read(&keeping->contested.known, keeping->contested.path, MAX_LEVEL_FILE_BYTES, &ignored);
    ask_about_contest(editor);
    return true;
}

void keeping_answer(struct editor *editor, enum contest_answer answer) {
    struct keeping *keeping = &editor->keeping;
    struct file_contents theirs = keeping->contested.known;
    editor_close_panel(editor);
    keeping->contested.known = (struct file_contents){0};
    if (answer == CONTEST_KEEP_BOTH || theirs.bytes == NULL) {
        free(theirs.bytes);
        return;
    }
    if (answer == CONTEST_KEEP_MINE) {
        level_file_accept(&keeping->file, theirs);
        keeping->is_unsaved = true;
    } else if (!take_theirs(editor, theirs)) {
        return;
    }
    struct level_file copy = keeping->file;
    memcpy(keeping->file.path, keeping->contested.path, PATH_MAX);
    follow_file(editor, &copy);
}

/* Saving. */

static bool save(struct editor *editor, struct error *error) {
    struct keeping *keeping = &editor->keeping;
    error_set(error, "someone else has changed %s", file_name(&keeping->file));
    enum store_result result = store(editor, &keeping->file, error);
    bool is_safe = result == STORE_DONE || (result == STORE_CONTESTED && step_aside(editor, error));
    keeping->is_unsaved = keeping->has_failed = !is_safe;
    keeping->unsaved_since = editor->ticks;
    if (!is_safe) {
        error_prefix(error, "not saved");
        editor_tell(editor, error);
    }
    return is_safe;
}

bool editor_save(struct editor *editor) {
    struct error error;
    bool is_needed = editor->keeping.is_unsaved || !has_file(editor) ||
                     access(editor->keeping.file.path, F_OK) != 0;
    return (!is_needed || save(editor, &error)) && editor->panel.kind != PANEL_CONTEST;
}

bool editor_save_changes(struct editor *editor) {
    return !editor->keeping.is_unsaved || editor_save(editor);
}

bool editor_keep_file(struct editor *editor) {
    struct keeping *keeping = &editor->keeping;
    struct file_contents theirs;
    struct error error;
    if (keeping->is_unsaved) {
        if (editor->ticks - keeping->unsaved_since >= LONGEST_WAIT_TICKS ||
            (editor->ticks - editor->changed_at >= PAUSE_TICKS && !keeping->has_failed)) {
            save(editor, &error);
        }
    } else if (editor->ticks >= keeping->next_look && editor->panel.kind == PANEL_NONE &&
               has_file(editor)) {
        keeping->next_look = editor->ticks + LOOK_TICKS;
        if (level_file_poll(&keeping->file, &theirs)) {
            take_theirs(editor, theirs);
        }
    }
    return !keeping->has_failed;
}

bool editor_rescue(struct editor *editor, struct error *outcome) {
    struct keeping *keeping = &editor->keeping;
    struct error error, spare_error;
    struct level_file copy;
    outcome->text[0] = '\0';
    if (!keeping->is_unsaved || save(editor, &error)) {
        if (editor->panel.kind == PANEL_CONTEST) {
            error_set(outcome, "someone else has changed %s; your version is in %s",
                      keeping->contested.path, keeping->file.path);
        }
        return true;
    }
    if (!name_spare_copy(keeping, &copy, keeping->file.path, &spare_error) ||
        store(editor, &copy, &spare_error) != STORE_DONE) {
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
