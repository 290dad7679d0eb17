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
    if (!is_save(source.path)) {
        return loaded_level_inspect(source, error);
    }
    struct file_contents contents;
    struct save_header header;
    if (file_read(&contents, source.path, MAX_SAVE_BYTES, error) != FILE_OK) {
        return NULL;
    }
    struct loaded_level *loaded =
        loaded_level_resume(span_of_file(contents.bytes, contents.size), &header, error);
    free(contents.bytes);
    return loaded;
}
