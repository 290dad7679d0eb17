#include "app/store/saves/save_text.h"

#include "app/loading/slow_load.h"
#include "base/text_buffer.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Links are not resolved, since textures lie beside the name that was given. */
static void describe_source(struct save_header *header, const struct loaded_level *loaded) {
    const char *path = loaded->source.path;
    header->level_number = loaded->source.number;
    header->pack = loaded->pack_id;
    header->entry = loaded->entry;
    memcpy(header->pack_name, loaded->pack_name, sizeof header->pack_name);
    if (path != NULL) {
        char *folder = path[0] == '/' ? NULL : getcwd(NULL, 0);
        snprintf(header->path, sizeof header->path, "%s%s%s", folder != NULL ? folder : "",
                 folder != NULL ? "/" : "", path);
        free(folder);
    }
}

bool save_is_of_level(const struct save_header *header, const struct loaded_level *loaded) {
    struct save_header own = {0};
    describe_source(&own, loaded);
    return header->level_number == own.level_number && header->pack == own.pack &&
           (own.level_number != 0 || strcmp(header->path, own.path) == 0);
}

bool save_text_write(struct file_contents *contents, const struct loaded_level *loaded,
                     enum origin origin, int serial, struct error *error) {
    struct save_header header = {.serial = serial, .origin = origin, .run = loaded->run};
    describe_source(&header, loaded);
    struct text_buffer buffer;
    bool is_printed = text_buffer_open(&buffer) && save_print(header, loaded->game, buffer.stream);
    if (!text_buffer_close(&buffer) || !is_printed) {
        free(buffer.text);
        return error_set(error, "out of memory");
    }
    *contents = (struct file_contents){buffer.text, buffer.length};
    return true;
}

struct loaded_level *save_text_resume(const struct storage *storage, struct file_contents contents,
                                      const char *name, const char *pack_path,
                                      struct save_header *header,

                                      struct error *error) {
    struct loaded_level *loaded = slow_resume(span_of_file(contents.bytes, contents.size),
                                              pack_path, header, *storage->keep_alive, error);
    if (loaded == NULL) {
        return NULL;
    }
    if (loaded->report.error_count > 0) {
        report_to_error(&loaded->report, name, error);
        loaded_level_destroy(loaded);
        return NULL;
    }
    for (int i = 0; i < loaded->report.count; i++) {
        notices_advise(storage->notices, loaded->report.entries[i].text);
    }
    return loaded;
}
