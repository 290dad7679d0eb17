#include "level/pack/pack.h"

#include "base/hash.h"
#include "base/path.h"
#include "base/text.h"
#include "level/pack/archive.h"
#include "level/pack/built_in.h"
#include "level/pack/folder.h"

#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>

enum {
    MAX_MANIFEST_BYTES = 1 << 20
};

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool is_manifest(const char *path) {
    return strcasecmp(path_file_name(path), MANIFEST_NAME) == 0;
}

bool pack_is_recognised(const char *path) {
    FILE *stream;
    struct error ignored;
    if (file_open(&stream, path, &ignored) != FILE_OK) {
        return is_folder(path);
    }
    unsigned char start[3];
    bool is_zip = fread(start, sizeof start, 1, stream) == 1 && memcmp(start, "PK", 2) == 0 &&
                  start[2] < '\t';
    fclose(stream);
    return is_zip || is_manifest(path);
}

static int depth_of(const char *name) {
    int depth = 0;
    for (; *name != '\0'; name++) {
        depth += *name == '/';
    }
    return depth;
}

/* The pack is the folder of the manifest that is nearest the top. */
static bool find_top(struct pack *pack, struct error *error) {
    const char *top = NULL;
    const char *rival = NULL;
    for (int i = 0; i < pack->files.count; i++) {
        const char *name = pack->files.files[i].name;
        if (is_manifest(name) && (top == NULL || depth_of(name) <= depth_of(top))) {
            rival = top != NULL && depth_of(name) == depth_of(top) ? top : NULL;
            top = name;
        }
    }
    if (top == NULL) {
        return error_set(error, "it has no " MANIFEST_NAME ", so it is not a pack");
    }
    snprintf(pack->top.text, sizeof pack->top.text, "%s", top);
    return rival == NULL ||
           error_set(error, "it has both %s and %s; a pack has only one", rival, top);
}

static void check_levels_are_there(struct pack *pack) {
    for (int i = 0; i < pack->manifest.level_count; i++) {
        const struct pack_level *level = &pack->manifest.levels[i];
        const struct pack_file *file;
        struct error error;
        if (pack_find(pack, "", level->name, &file, &error) != FILE_OK) {
            report_error(&pack->report, level->position, "%s", error.text);
        } else if (file->size > MAX_LEVEL_FILE_BYTES) {
            report_error(&pack->report, level->position, "%s is larger than the limit of %d MB",
                         level->name, MAX_LEVEL_FILE_BYTES >> 20);
        }
    }
}

/* A pack that gives no name has that of its folder or zip. */
static void identify(struct pack *pack) {
    char *name = pack->manifest.texts[PACK_NAME];
    if (name[0] == '\0') {
        char *whole = realpath(pack->path, NULL);
        const char *file_name = path_file_name(whole != NULL ? whole : pack->path);
        snprintf(name, PACK_TEXT_BYTES, "%.*s", int_min((int)strcspn(file_name, "."), 48),
                 file_name);
        text_make_printable(name);
        free(whole);
    }
    const char *author = pack->manifest.texts[PACK_AUTHOR];
    uint32_t hash =
        hash_add_bytes(hash_add_bytes(HASH_START, name, strlen(name) + 1), author, strlen(author));
    pack->id = pack_path(pack) == NULL ? BUILT_IN_PACK_ID : hash + (hash == BUILT_IN_PACK_ID);
}

static bool read_manifest(struct pack *pack, struct error *error) {
    const struct pack_file *file;
    struct file_contents contents;
    if (pack_find(pack, "", MANIFEST_NAME, &file, error) != FILE_OK ||
        !pack_read_file(pack, file, MAX_MANIFEST_BYTES, &contents, error)) {
        return false;
    }
    manifest_read(&pack->manifest, span_of_file(contents.bytes, contents.size), &pack->report);
    free(contents.bytes);
    check_levels_are_there(pack);
    identify(pack);
    return true;
}

/* Takes a pack whose files have been listed, or have failed to be. */
static struct pack *finish_opening(struct pack *pack, bool is_listed, struct error *error) {
    if (!is_listed || !find_top(pack, error)) {
        error_prefix(error, "%s", pack->path);
    } else if (read_manifest(pack, error)) {
        return pack;
    }
    pack_close(pack);
    return NULL;
}

static struct pack *allocate(const char *path, struct error *error) {
    struct pack *pack = calloc(1, sizeof *pack);
    if (pack == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    int length = (int)strlen(path);
    while (length > 1 && path[length - 1] == '/') {
        length--;
    }
    snprintf(pack->path, sizeof pack->path, "%.*s", length, path);
    return pack;
}

struct pack *pack_inspect_zip(FILE *stream, const char *path, struct error *error) {
    struct pack *pack = allocate(path, error);
    if (pack == NULL) {
        fclose(stream);
        return NULL;
    }
    pack->archive = archive_open(stream, &pack->files, error);
    return finish_opening(pack, pack->archive != NULL, error);
}

/* The manifest is looked for first, so that no other folder is ever gone through. */
static struct pack *inspect_folder(const char *path, struct error *error) {
    if (!folder_holds(path, MANIFEST_NAME)) {
        error_set(error, "%s: is a directory with no " MANIFEST_NAME ", so it is not a pack", path);
        return NULL;
    }
    struct pack *pack = allocate(path, error);
    return pack != NULL ? finish_opening(pack, folder_list(path, &pack->files, error), error)
                        : NULL;
}

struct pack *pack_inspect(const char *path, struct error *error) {
    if (path == NULL) {
        struct pack *pack = allocate("", error);
        return pack != NULL ? finish_opening(pack, built_in_list(&pack->files, error), error)
                            : NULL;
    }
    if (is_folder(path)) {
        return inspect_folder(path, error);
    }
    if (is_manifest(path)) {
        char folder[PATH_MAX];
        int length = (int)(path_file_name(path) - path);
        snprintf(folder, sizeof folder, "%.*s%s", length, path, length == 0 ? "." : "");
        return inspect_folder(folder, error);
    }
    FILE *stream;
    return file_open(&stream, path, error) == FILE_OK ? pack_inspect_zip(stream, path, error)
                                                      : NULL;
}

struct pack *pack_open(const char *path, struct error *error) {
    struct pack *pack = pack_inspect(path, error);
    if (pack != NULL && pack->report.error_count > 0) {
        report_to_error(&pack->report, pack_describe(pack, MANIFEST_NAME).text, error);
        pack_close(pack);
        return NULL;
    }
    return pack;
}

void pack_close(struct pack *pack) {
    if (pack != NULL) {
        archive_close(pack->archive);
        file_list_destroy(&pack->files);
        manifest_destroy(&pack->manifest);
        report_destroy(&pack->report);
        free(pack);
    }
}
