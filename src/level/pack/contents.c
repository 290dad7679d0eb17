#include "level/pack/contents.h"

#include "level/pack/archive.h"
#include "level/pack/built_in.h"
#include "level/pack/folder.h"

#include <stdlib.h>
#include <string.h>

struct error pack_describe(const struct pack *pack, const char *name) {
    struct error description;
    error_set(&description, "%s%s%s", pack->path, pack_path(pack) != NULL ? "/" : "", name);
    return description;
}

/* NULL if there is none. `name` is from the top of the pack. */
static const struct pack_file *find_under_top(const struct pack *pack, const char *name) {
    struct pack_name full;
    return pack_name_resolve(&full, pack->top.text, name) ? file_list_find(&pack->files, full.text)
                                                          : NULL;
}

enum file_status pack_find(const struct pack *pack, const char *beside, const char *name,
                           const struct pack_file **file, struct error *error) {
    struct pack_name resolved;
    if (!pack_name_resolve(&resolved, beside, name)) {
        error_set(error, "%s: %s", name,
                  strlen(name) < PACK_NAME_BYTES ? "a pack cannot name a file outside itself"
                                                 : "the name is too long");
        return FILE_FAILED;
    }
    struct pack_name from_top;
    *file = find_under_top(pack, resolved.text);
    if (*file == NULL && pack_name_resolve(&from_top, "", name)) {
        *file = find_under_top(pack, from_top.text);
    }
    if (*file != NULL && (*file)->is_plain) {
        return FILE_OK;
    }
    error_set(error, "%s: %s", pack_describe(pack, resolved.text).text,
              *file == NULL ? "the pack has no such file"
                            : "is a link, pipe or device; a pack can use only plain files");
    return *file == NULL ? FILE_ABSENT : FILE_FAILED;
}

static FILE *copy_to_memory(const struct pack *pack, const struct pack_file *file,
                            struct error *error) {
    FILE *stream = fmemopen(NULL, (size_t)file->size + 1, "w+");
    if (stream == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    if (pack->archive == NULL) {
        fwrite(built_in_file(file->index)->text, 1, file->size, stream);
    } else if (!archive_unpack(pack->archive, file, stream, error)) {
        fclose(stream);
        return NULL;
    }
    fseek(stream, 0, SEEK_SET);
    return stream;
}

FILE *pack_open_file(const struct pack *pack, const struct pack_file *file, size_t limit,
                     struct error *error) {
    FILE *stream = NULL;
    if (file->size > (int64_t)limit) {
        error_set(error, "is larger than the limit of %zu MB", limit >> 20);
    } else if (pack->archive == NULL && pack_path(pack) != NULL) {
        stream = folder_open_file(pack->path, file->name, error);
    } else {
        stream = copy_to_memory(pack, file, error);
    }
    if (stream == NULL) {
        error_prefix(error, "%s", pack_describe(pack, file->name).text);
    }
    return stream;
}

bool pack_read_file(const struct pack *pack, const struct pack_file *file, size_t limit,
                    struct file_contents *contents, struct error *error) {
    *contents = (struct file_contents){0};
    FILE *stream = pack_open_file(pack, file, limit, error);
    if (stream == NULL) {
        return false;
    }
    char *bytes = malloc((size_t)file->size + 1);
    size_t size = bytes != NULL ? fread(bytes, 1, file->size, stream) : 0;
    bool is_read = bytes != NULL && !ferror(stream);
    fclose(stream);
    if (!is_read) {
        free(bytes);
        return error_set(error, "%s: cannot be read", pack_describe(pack, file->name).text);
    }
    bytes[size] = '\0';
    *contents = (struct file_contents){bytes, size};
    return true;
}

bool pack_verify(const struct pack *pack, struct error *error) {
    for (int i = 0; pack->archive != NULL && i < pack->files.count; i++) {
        const struct pack_file *file = &pack->files.files[i];
        if (!archive_unpack(pack->archive, file, NULL, error)) {
            return error_prefix(error, "%s", pack_describe(pack, file->name).text);
        }
    }
    return true;
}
