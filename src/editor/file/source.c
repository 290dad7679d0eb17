#include "editor/file/source.h"

#include "base/path.h"
#include "editor/file/conversion.h"
#include "editor/file/saving.h"
#include "editor/file/starter.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

static bool is_writable(const char *path) {
    return faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) == 0;
}

static bool open_starter(struct editor *editor, const char *path, struct error *error) {
    char *text = starter_text(path, error);
    bool is_open = text != NULL && draft_begin(&editor->draft, text, strlen(text), error) &&
                   saving_store(editor, &editor->saving.file, error) == STORE_DONE;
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
    struct level_file *file = &editor->saving.file;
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
                    : saving_name_spare_copy(&editor->saving, file, path, error))) {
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

bool source_open(struct editor *editor, const struct editor_source *source, struct error *error) {
    struct saving *saving = &editor->saving;
    bool is_new_pack = source->text == NULL && path_file_name(source->path)[0] == '\0';
    const char *spare = source->spare_folder != NULL ? source->spare_folder : "";
    if (strlen(source->path) + sizeof FIRST_LEVEL_NAME >= PATH_MAX || strlen(spare) >= PATH_MAX) {
        return error_set(error, "the file's name is too long");
    }
    snprintf(saving->spare_folder, PATH_MAX, "%s", spare);
    snprintf(saving->file.path, PATH_MAX, "%s%s", source->path,
             is_new_pack ? FIRST_LEVEL_NAME : "");
    if (is_new_pack && !starter_make_pack(source->path, error)) {
        return false;
    }
    if (source->text != NULL &&
        !saving_name_spare_copy(saving, &saving->file, source->path, error)) {
        return false;
    }
    snprintf(editor->draft.home, PATH_MAX, "%s", saving->file.path);
    draft_find_files(&editor->draft);
    if (source->text == NULL) {
        char path[PATH_MAX];
        memcpy(path, saving->file.path, sizeof path); /* which opening may change */
        return open_file(editor, path, error);
    }
    editor_say(editor, "This level is part of the game. Changes go to a copy: %s",
               saving->file.path);
    return open_text(editor, source->path, source->text, source->length, &(bool){false}, error);
}
