#include "app/loading/level_source.h"

/* A pack may list one file several times. */
static int find_number(const struct manifest *manifest, struct level_source source) {
    if (source.entry == NULL ||
        (source.number <= manifest->level_count &&
         span_is(span_of(source.entry), manifest->levels[source.number - 1].name))) {
        return source.number;
    }
    int number = manifest_find_level(manifest, span_of(source.entry));
    return number != 0 ? number : source.number;
}

bool level_source_open(struct level_source *source, struct level_files *files,
                       struct error *error) {
    *files = (struct level_files){0};
    if (source->number == 0) {
        if (source->path != NULL) {
            level_files_around(files, source->path);
        }
        return true;
    }
    struct pack *pack = pack_open(source->path, error);
    if (pack == NULL) {
        return false;
    }
    source->number = find_number(&pack->manifest, *source);
    if (source->number > pack->manifest.level_count && source->text == NULL) {
        error_set(error, "%s has no level %d; its last is %d", pack->manifest.texts[PACK_NAME],
                  source->number, pack->manifest.level_count);
        pack_close(pack);
        return false;
    }
    *files = level_files_in_pack(pack, source->number);
    return true;
}
