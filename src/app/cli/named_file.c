#include "app/cli/named_file.h"

#include "base/file.h"

#include <stdlib.h>

/* By its start alone, since a level and a save have different limits. */
static bool is_save(const char *path) {
    FILE *stream;
    struct error error;
    if (path == NULL || file_open(&stream, path, &error) != FILE_OK) {
        return false;
    }
    char start[64];
    size_t length = fread(start, 1, sizeof start, stream);
    fclose(stream);
    return save_is_recognised(span_of_file(start, length));
}

struct loaded_level *named_file_open(struct level_source source, struct error *error) {
    if (source.path != NULL && pack_is_recognised(source.path)) {
        source.number = int_max(source.number, 1);
    }
    if (!is_save(source.path)) {
        return loaded_level_inspect(source, error);
    }
    struct file_contents contents;
    struct save_header header;
    if (file_read(&contents, source.path, MAX_SAVE_BYTES, error) != FILE_OK) {
        return NULL;
    }
    struct loaded_level *loaded =
        loaded_level_resume(span_of_file(contents.bytes, contents.size), NULL, &header, error);
    free(contents.bytes);
    return loaded;
}

struct error named_file_name(const struct loaded_level *loaded, struct level_source source) {
    struct error name = loaded_level_name(loaded);
    if (loaded->is_from_save) {
        error_set(&name, "%s", source.path);
    }
    return name;
}
