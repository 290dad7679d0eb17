#include "app/store/save_text.h"

#include "base/text.h"
#include "game/save/save.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Links are not resolved, since textures lie beside the name that was given. */
static void describe_source(struct save_header *header, struct level_source source) {
    header->level_number = source.number;
    if (source.path != NULL) {
        char *folder = source.path[0] == '/' ? NULL : getcwd(NULL, 0);
        snprintf(header->path, sizeof header->path, "%s%s%s", folder != NULL ? folder : "",
                 folder != NULL ? "/" : "", source.path);
        free(folder);
    }
}

bool save_is_of_level(const struct save_header *header, struct level_source source) {
    struct save_header own = {0};
    describe_source(&own, source);
    return header->level_number == own.level_number && strcmp(header->path, own.path) == 0;
}

static bool print_to_memory(struct file_contents *contents, const struct save_file *save) {
    *contents = (struct file_contents){0};
    FILE *stream = open_memstream(&contents->bytes, &contents->size);
    if (stream == NULL) {
        return false;
    }
    save_file_print(save, stream);
    bool is_whole = !ferror(stream);
    if (fclose(stream) != 0 || !is_whole || contents->bytes == NULL) {
        free(contents->bytes);
        return false;
    }
    return true;
}

bool save_text_write(struct file_contents *contents, const struct loaded_level *loaded,
                     enum origin origin, int serial, struct error *error) {
    struct save_file save = {.header = {.serial = serial, .origin = origin}};
    struct save_header *header = &save.header;
    describe_source(header, loaded->source);
    header->seconds = loaded->game->tally.ticks / TICKS_PER_SECOND;
    memcpy(header->name, loaded->level.name, sizeof header->name);
    text_make_printable(header->name);
    if (strpbrk(header->path, "\r\n") != NULL) {
        return error_set(error, "the level's path has a line break in it");
    }
    char *game_text = game_save(loaded->game, error);
    save.game_text = game_text;
    bool is_written = game_text != NULL &&
                      (print_to_memory(contents, &save) || error_set(error, "out of memory"));
    free(game_text);
    return is_written;
}

static enum save_status parse(struct file_contents contents, struct save_file *save,
                              struct error *error) {
    bool has_nul = strlen(contents.bytes) != contents.size;
    enum save_status status = save_file_parse(save, contents.bytes, error);
    if (status == SAVE_READABLE && has_nul) {
        error_set(error, "it is damaged");
        return SAVE_DAMAGED;
    }
    return status;
}

enum save_status save_text_read_header(struct file_contents contents, struct save_header *header,
                                       struct error *error) {
    struct save_file save = {0};
    enum save_status status = parse(contents, &save, error);
    *header = save.header;
    return status;
}

struct loaded_level *save_text_resume(struct file_contents contents, struct save_header *header,
                                      struct keep_alive keep_alive, struct notices *notices,
                                      struct error *error) {
    struct save_file save = {0};
    if (parse(contents, &save, error) != SAVE_READABLE) {
        return NULL;
    }
    *header = save.header;
    struct level_source source = {header->level_number,
                                  header->level_number == 0 ? header->path : NULL};
    struct loaded_level *loaded = slow_load(source, keep_alive, error);
    bool has_restarted = false;
    if (loaded != NULL && loaded_level_is_playable(loaded, error)) {
        loaded->game = game_load(&loaded->level, save.game_text, &has_restarted, error);
    }
    if (loaded == NULL || loaded->game == NULL) {
        loaded_level_destroy(loaded);
        return NULL;
    }
    if (has_restarted) {
        notices_advise(notices, "The level has changed since this save, so it starts again.");
    }
    return loaded;
}
