#include "level/files.h"

#include "base/path.h"
#include "base/text.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MAX_FOLDERS_ABOVE = 4, /* a level, in which its manifest is looked for */
    MAX_THINGS_BYTES = 1 << 20,
};

static const struct file_position whole_file;

static bool has_files(const struct level_files *files) {
    return files != NULL && files->path[0] != '\0';
}

static bool is_beside_a_level(const struct pack *pack, const char *name) {
    size_t length = path_file_name(name) - name;
    bool is_beside = length == 0;
    for (int i = 0; !is_beside && i < pack->manifest.level_count; i++) {
        struct pack_name level;
        is_beside = pack_name_resolve(&level, "", pack->manifest.levels[i].name) &&
                    strncasecmp(level.text, name, length) == 0;
    }
    return is_beside;
}

/* `whole` is the level's absolute path, and its first `length` bytes a folder. */
static bool try_pack(struct level_files *files, const char *whole, int length) {
    char manifest[PATH_MAX + sizeof MANIFEST_NAME];
    struct error ignored; /* A stray manifest must not stop a loose level from loading. */
    snprintf(manifest, sizeof manifest, "%.*s/" MANIFEST_NAME, length, whole);
    struct pack *pack = access(manifest, F_OK) == 0 ? pack_inspect(manifest, &ignored) : NULL;
    if (pack == NULL || !is_beside_a_level(pack, whole + length + 1)) {
        pack_close(pack);
        return false;
    }
    files->pack = pack;
    snprintf(files->path, sizeof files->path, "%s", whole + length + 1);
    return true;
}

void level_files_around(struct level_files *files, const char *path) {
    *files = (struct level_files){0};
    snprintf(files->path, sizeof files->path, "%s", path);
    char *beside = path_beside(path, ".");
    char *folder = beside != NULL ? realpath(beside, NULL) : NULL;
    char *whole = NULL;
    if (folder != NULL && asprintf(&whole, "%s/%s", folder, path_file_name(path)) >= 0) {
        const char *slash = strrchr(whole, '/');
        for (int up = 0; up < MAX_FOLDERS_ABOVE && slash != NULL &&
                         !try_pack(files, whole, (int)(slash - whole));
             up++) {
            slash = memrchr(whole, '/', slash - whole);
        }
        free(whole);
    }
    free(folder);
    free(beside);
}

struct level_files level_files_in_pack(struct pack *pack, int number) {
    struct level_files files = {.pack = pack};
    struct pack_name name;
    bool is_listed = number <= pack->manifest.level_count &&
                     pack_name_resolve(&name, "", pack->manifest.levels[number - 1].name);
    snprintf(files.path, sizeof files.path, "%s", is_listed ? name.text : MANIFEST_NAME);
    return files;
}

void level_files_close(struct level_files *files) {
    pack_close(files->pack);
    *files = (struct level_files){0};
}

/* Levels written on Windows or a Mac have backslashes, or letters in the wrong case. */
static char *loose_path(const struct level_files *files, const char *name) {
    char *path = path_beside(files->path, name);
    if (path == NULL) {
        return NULL;
    }
    size_t folder_length = strlen(path) - strlen(name);
    for (char *at = path + folder_length; (at = strchr(at, '\\')) != NULL;) {
        *at = '/';
    }
    char *other = access(path, F_OK) != 0 ? path_find_in_any_case(path, folder_length) : NULL;
    if (other == NULL) {
        return path;
    }
    free(path);
    return other;
}

/* Gives a pack's `file`, or else a `path` to free. */
static enum file_status find(const struct level_files *files, const char *name,
                             const struct pack_file **file, char **path, struct error *error) {
    *path = NULL;
    if (!has_files(files)) {
        error_set(error, "%s: there is no such file", name);
        return FILE_ABSENT;
    }
    if (files->pack != NULL) {
        return pack_find(files->pack, files->path, name, file, error);
    }
    *path = loose_path(files, name);
    if (*path == NULL) {
        error_set(error, "out of memory");
        return FILE_FAILED;
    }
    return FILE_OK;
}

enum file_status level_files_open(const struct level_files *files, const char *name, size_t limit,
                                  FILE **stream, struct error *error) {
    const struct pack_file *file = NULL;
    char *path;
    *stream = NULL;
    enum file_status status = find(files, name, &file, &path, error);
    if (path != NULL) {
        status = file_open(stream, path, error);
    } else if (status == FILE_OK) {
        *stream = pack_open_file(files->pack, file, limit, error);
        status = *stream != NULL ? FILE_OK : FILE_FAILED;
    }
    free(path);
    return status;
}

enum file_status level_files_read(const struct level_files *files, const char *name, size_t limit,
                                  struct file_contents *contents, struct error *error) {
    const struct pack_file *file = NULL;
    char *path;
    *contents = (struct file_contents){0};
    enum file_status status = find(files, name, &file, &path, error);
    if (path != NULL) {
        status = file_read(contents, path, limit, error);
    } else if (status == FILE_OK && !pack_read_file(files->pack, file, limit, contents, error)) {
        status = FILE_FAILED;
    }
    free(path);
    return status;
}

struct error level_files_describe(const struct level_files *files, const char *name) {
    const struct pack_file *file = NULL;
    char *path;
    struct error description;
    find(files, name, &file, &path, &description);
    error_set(&description, "%s",
              file != NULL   ? pack_describe(files->pack, file->name).text
              : path != NULL ? path
                             : name);
    free(path);
    return description;
}

int64_t level_files_size(const struct level_files *files, const char *name) {
    const struct pack_file *file = NULL;
    char *path;
    struct error ignored;
    struct stat status;
    find(files, name, &file, &path, &ignored);
    int64_t size = file != NULL                               ? file->size
                   : path != NULL && stat(path, &status) == 0 ? status.st_size
                                                              : -1;
    free(path);
    return size;
}

char *level_files_locate(const struct level_files *files, const char *name) {
    const struct pack_file *file = NULL;
    char *path;
    struct error ignored;
    struct pack_name absent;
    find(files, name, &file, &path, &ignored);
    if (!has_files(files) || files->pack == NULL || pack_path(files->pack) == NULL) {
        return path;
    }
    if (files->pack->archive != NULL) {
        return strdup(files->pack->path);
    }
    bool is_inside = file != NULL || pack_name_resolve(&absent, files->path, name);
    return is_inside && asprintf(&path, "%s/%s", files->pack->path,
                                 file != NULL ? file->name : absent.text) >= 0
               ? path
               : NULL;
}

bool level_files_read_things(const struct level_files *files, struct file_contents *things,
                             struct error *error) {
    struct level_files top = {.pack = files != NULL ? files->pack : NULL, .path = MANIFEST_NAME};
    enum file_status status = level_files_read(top.pack != NULL ? &top : files, THINGS_NAME,
                                               MAX_THINGS_BYTES, things, error);
    if (status == FILE_OK && strlen(things->bytes) != things->size) {
        free(things->bytes);
        *things = (struct file_contents){0};
        return error_set(error, THINGS_NAME " is binary or UTF-16; save it as UTF-8 text");
    }
    return status != FILE_FAILED;
}

/* Without the file's name, which the report has already. */
static bool read_own_text(const struct level_files *files, struct file_contents *contents,
                          struct report *report) {
    struct error error;
    enum file_status status = files->pack != NULL
                                  ? level_files_read(files, path_file_name(files->path),
                                                     MAX_LEVEL_FILE_BYTES, contents, &error)
                                  : file_read(contents, files->path, MAX_LEVEL_FILE_BYTES, &error);
    if (status == FILE_OK) {
        return true;
    }
    struct error name;
    error_set(&name, "%s: ", files->path);
    const char *cause = strstr(error.text, name.text);
    return report_error(report, whole_file, "%s",
                        cause != NULL ? cause + strlen(name.text) : error.text);
}

bool level_parse_with_files(struct level *level, const struct level_files *files, const char *text,
                            size_t length, struct report *report) {
    *level = (struct level){.sky.source = TEXTURE_COLOUR};
    struct file_contents own = {0};
    struct file_contents things = {0};
    struct error error;
    bool is_parsed = (text != NULL || read_own_text(files, &own, report)) &&
                     (level_files_read_things(files, &things, &error) ||
                      report_error(report, whole_file, "%s", error.text)) &&
                     level_parse_with_things(level, things.bytes, text != NULL ? text : own.bytes,
                                             text != NULL ? length : own.size, report);
    free(own.bytes);
    free(things.bytes);
    if (level->name[0] == '\0' && has_files(files)) {
        snprintf(level->name, sizeof level->name, "%.63s", path_file_name(files->path));
        text_make_printable(level->name);
    }
    return is_parsed;
}

bool level_load(struct level *level, const char *path, struct report *report) {
    struct level_files files;
    level_files_around(&files, path);
    bool is_loaded = level_parse_with_files(level, &files, NULL, 0, report);
    level_files_close(&files);
    return is_loaded;
}
