#include "app/store/pack_list.h"

#include "base/path.h"
#include "base/text.h"
#include "base/utf8.h"
#include "level/pack/pack.h"

#include <stdlib.h>
#include <string.h>

/* One that cannot be read is listed by its file's name, so that choosing it can say why. */
static void add_pack(struct pack_list *list, const char *path) {
    struct listed_pack entry = {.path = path != NULL ? strdup(path) : NULL};
    if (list->count == MAX_LISTED_PACKS || (path != NULL && entry.path == NULL)) {
        free(entry.path);
        return;
    }
    struct error ignored;
    struct pack *pack = pack_open(path, &ignored);
    if (pack != NULL) {
        entry.is_readable = true;
        entry.id = pack->id;
        snprintf(entry.name, sizeof entry.name, "%.*s",
                 UTF8_CUT(pack->manifest.texts[PACK_NAME], 63));
        snprintf(entry.author, sizeof entry.author, "%.*s",
                 UTF8_CUT(pack->manifest.texts[PACK_AUTHOR], 63));
    } else if (path != NULL) {
        snprintf(entry.name, sizeof entry.name, "%.*s", UTF8_CUT(path_file_name(path), 48));
        text_make_printable(entry.name);
    }
    pack_close(pack);
    list->packs[list->count++] = entry;
}

static int is_shown(const struct dirent *entry) {
    return !pack_name_is_hidden(entry->d_name);
}

static void add_installed(struct pack_list *list, const struct storage *storage,
                          const char *data_folder) {
    char path[PATH_MAX + 2 * NAME_MAX];
    struct dirent **names = NULL;
    snprintf(path, sizeof path, "%s/packs", data_folder);
    int count = scandir(path, &names, is_shown, alphasort);
    for (int i = 0; i < count; i++) {
        snprintf(path, sizeof path, "%s/packs/%s", data_folder, names[i]->d_name);
        keep_alive_call(*storage->keep_alive);
        if (pack_is_recognised(path)) {
            add_pack(list, path);
        }
        free(names[i]);
    }
    free(names);
}

static void add_system_wide(struct pack_list *list, const struct storage *storage) {
    const char *folders = getenv("XDG_DATA_DIRS");
    if (folders == NULL || folders[0] == '\0') {
        folders = "/usr/local/share:/usr/share";
    }
    while (*folders != '\0') {
        int length = (int)strcspn(folders, ":");
        char path[PATH_MAX];
        /* XDG ignores relative paths. */
        if (folders[0] == '/' &&
            snprintf(path, sizeof path, "%.*s/raybreach", length, folders) < PATH_MAX) {
            add_installed(list, storage, path);
        }
        folders += length + (folders[length] == ':');
    }
}

void pack_list_refresh(struct pack_list *list, const struct storage *storage,
                       const char *named_path) {
    const char *data_folder = storage->folders[FOLDER_DATA].path;
    struct error ignored;
    pack_list_destroy(list);
    add_pack(list, NULL);
    if (named_path != NULL && pack_is_recognised(named_path)) {
        add_pack(list, named_path);
    }
    if (invoker_begin(&storage->invoker, &ignored)) {
        if (data_folder[0] != '\0') {
            add_installed(list, storage, data_folder);
        }
        add_system_wide(list, storage);
        invoker_end(&storage->invoker);
    }
}

void pack_list_destroy(struct pack_list *list) {
    for (int i = 0; i < list->count; i++) {
        free(list->packs[i].path);
    }
    list->count = 0;
}

const char *pack_list_find_path(const struct pack_list *list, uint32_t id) {
    for (int i = 0; i < list->count; i++) {
        if (list->packs[i].is_readable && list->packs[i].id == id) {
            return list->packs[i].path;
        }
    }
    return NULL;
}
