#include "level/pack/file_list.h"

#include "base/limits.h"
#include "level/pack/names.h"

#include <stdlib.h>
#include <string.h>

bool file_list_add(struct file_list *list, const char *name, struct pack_file file,
                   struct error *error) {
    if (pack_name_is_hidden(name)) {
        return true;
    }
    if (list->count == MAX_PACK_FILES) {
        return error_set(error, "it has more files than the limit of %d a pack", MAX_PACK_FILES);
    }
    if (file.size > MAX_PACK_BYTES - list->bytes) {
        return error_set(error, "unpacked, it is larger than the limit of %d MB a pack",
                         MAX_PACK_BYTES >> 20);
    }
    if (list->files == NULL && (list->files = malloc(MAX_PACK_FILES * sizeof file)) == NULL) {
        return error_set(error, "out of memory");
    }
    file.name = strdup(name);
    file.key = pack_name_key(name);
    list->files[list->count++] = file;
    list->bytes += file.size;
    return (file.name != NULL && file.key != NULL) || error_set(error, "out of memory");
}

void file_list_destroy(struct file_list *list) {
    for (int i = 0; i < list->count; i++) {
        free(list->files[i].name);
        free(list->files[i].key);
    }
    free(list->files);
    *list = (struct file_list){0};
}

const struct pack_file *file_list_find(const struct file_list *list, const char *name) {
    char *key = pack_name_key(name);
    const struct pack_file *found = NULL;
    for (int i = 0; key != NULL && i < list->count; i++) {
        const struct pack_file *file = &list->files[i];
        if (strcmp(file->key, key) == 0 && (found == NULL || strcmp(file->name, name) == 0)) {
            found = file;
        }
    }
    free(key);
    return found;
}
