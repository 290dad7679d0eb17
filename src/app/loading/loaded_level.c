#include "app/loading/loaded_level.h"

#include "base/path.h"
#include "base/utf8.h"
#include "generate/generate.h"
#include "render/textures/texture_source.h"

#include <stdlib.h>
#include <string.h>

static const struct file_position whole_file;

struct error loaded_level_name(const struct loaded_level *loaded) {
    struct error name;
    if (loaded_level_pack(loaded) != NULL) {
        return pack_describe(loaded->files.pack, loaded->files.path);
    }
    error_set(&name, "%s", loaded->source.path != NULL ? loaded->path : loaded->level.name);
    return name;
}

struct level_source loaded_level_next(const struct loaded_level *loaded) {
    const struct pack *pack = loaded_level_pack(loaded);
    int number = pack == NULL ? 0
                              : manifest_next_level(&pack->manifest, loaded->source.number,
                                                    game_took_secret_exit(loaded->game));
    return (struct level_source){.number = number, .path = loaded->source.path};
}

static struct loaded_level *allocate(struct error *error) {
    struct loaded_level *loaded = calloc(1, sizeof *loaded);
    if (loaded == NULL) {
        error_set(error, "out of memory");
    }
    return loaded;
}

/* Once its files are open. */
static void set_source(struct loaded_level *loaded, struct level_source source) {
    loaded->source = (struct level_source){.number = source.number};
    const struct pack *pack = loaded_level_pack(loaded);
    if (pack != NULL) {
        loaded->pack_id = pack->id;
        snprintf(loaded->pack_name, sizeof loaded->pack_name, "%.*s",
                 UTF8_CUT(pack->manifest.texts[PACK_NAME], 63));
        source.path = pack_path(pack);
    }
    if (pack != NULL && source.number <= pack->manifest.level_count) {
        source.entry = pack->manifest.levels[source.number - 1].name;
    }
    if (source.path != NULL) {
        snprintf(loaded->path, sizeof loaded->path, "%s", source.path);
        loaded->source.path = loaded->path;
    }
    if (source.entry != NULL) {
        snprintf(loaded->entry.text, sizeof loaded->entry.text, "%s", source.entry);
        loaded->source.entry = loaded->entry.text;
    }
}

static struct loaded_level *inspect_written(struct level_source source, struct error *error) {
    struct loaded_level *loaded = allocate(error);
    if (loaded == NULL || !level_source_open(&source, &loaded->files, error)) {
        free(loaded);
        return NULL;
    }
    set_source(loaded, source);
    loaded->is_parsed = level_parse_with_files(&loaded->level, &loaded->files, source.text,
                                               source.text_length, &loaded->report);
    texture_set_load(&loaded->textures, &loaded->level, &loaded->files, &loaded->report);
    level_sounds_load(&loaded->sounds, &loaded->level, &loaded->files, false, &loaded->report);
    return loaded;
}

struct loaded_level *loaded_level_inspect(struct level_source source, struct error *error) {
    if (source.depth == 0) {
        return inspect_written(source, error);
    }
    char *text = generate_floor(source.seed, source.depth, &source.text_length, error);
    source.text = text;
    struct loaded_level *loaded = text != NULL ? inspect_written(source, error) : NULL;
    free(text);
    return loaded;
}

/* A file that has gone offers nothing else to play. */
static bool files_differ(const struct level_files *files, const struct level *level) {
    struct file_contents text = {0};
    struct file_contents things = {0};
    struct error ignored;
    bool differ =
        level_files_read(files, path_file_name(files->path), MAX_LEVEL_FILE_BYTES, &text,
                         &ignored) == FILE_OK &&
        level_files_read_things(files, &things, &ignored) &&
        !(span_has_same_lines(span_of_file(text.bytes, text.size), level_text(level)) &&
          span_has_same_lines(span_of_file(things.bytes != NULL ? things.bytes : "", things.size),
                              level_things_text(level)));
    free(text.bytes);
    free(things.bytes);
    return differ;
}

/* A save of a pack's level is given that pack's files or none, whatever else it says. */
static void reopen_files(struct loaded_level *loaded, const struct save_header *header,
                         const char *pack_path) {
    bool is_built_in = header->level_number != 0 && header->pack == BUILT_IN_PACK_ID;
    bool has_no_file = header->level_number == 0 && header->path[0] == '\0';
    const char *path = pack_path != NULL && header->level_number != 0 ? pack_path : header->path;
    struct level_source source = {
        .number = header->level_number,
        .path = is_built_in || has_no_file ? NULL : path,
        .entry = header->entry.text[0] != '\0' ? header->entry.text : NULL,
        .text = loaded->level.text,
    };
    struct error error;
    if (!level_source_open(&source, &loaded->files, &error)) {
        report_note(&loaded->report, whole_file,
                    "its pack cannot be opened, so only this level can be played: %s", error.text);
    }
    loaded->pack_id = header->pack;
    memcpy(loaded->pack_name, header->pack_name, sizeof loaded->pack_name);
    set_source(loaded, source);
}

struct loaded_level *loaded_level_resume(struct span save, const char *pack_path,
                                         struct save_header *header, struct error *error) {
    struct loaded_level *loaded = allocate(error);
    if (loaded == NULL) {
        return NULL;
    }
    loaded->game = save_load(save, header, &loaded->level, &loaded->report);
    loaded->is_parsed = loaded->game != NULL;
    loaded->is_from_save = true;
    if (loaded->is_parsed) {
        loaded->run = header->run;
        reopen_files(loaded, header, pack_path);
        /* A built-in level changes only with a release, and the player is not asked then. */
        loaded->file_has_changed =
            loaded->source.path != NULL && files_differ(&loaded->files, &loaded->level);
        texture_set_load_with_stand_ins(&loaded->textures, &loaded->level, &loaded->files,
                                        &loaded->report);
        level_sounds_load(&loaded->sounds, &loaded->level, &loaded->files, true, &loaded->report);
    }
    return loaded;
}

bool loaded_level_is_playable(const struct loaded_level *loaded, struct error *error) {
    return loaded->report.error_count == 0 ||
           report_to_error(&loaded->report, loaded_level_name(loaded).text, error);
}

struct loaded_level *loaded_level_if_playable(struct loaded_level *loaded, struct error *error) {
    if (loaded != NULL && !loaded_level_is_playable(loaded, error)) {
        loaded_level_destroy(loaded);
        return NULL;
    }
    return loaded;
}

struct loaded_level *loaded_level_open(struct level_source source, struct error *error) {
    return loaded_level_if_playable(loaded_level_inspect(source, error), error);
}

void loaded_level_destroy(struct loaded_level *loaded) {
    if (loaded != NULL) {
        game_destroy(loaded->game);
        lightmap_destroy(loaded->lightmap);
        texture_set_destroy(&loaded->textures);
        level_sounds_destroy(&loaded->sounds);
        level_destroy(&loaded->level);
        level_files_close(&loaded->files);
        report_destroy(&loaded->report);
        free(loaded);
    }
}

static bool apply_start(struct game *game, const struct level_start *start, struct error *error) {
    const struct start_pose *pose = &start->pose;
    if (pose->is_set && !game_place_player(game, pose->x, pose->y, pose->heading)) {
        return error_set(error, "--pose lies outside the map, which is %dx%d",
                         game->world.grid.width, game->world.grid.height);
    }
    game_set_xray(game, game->xray || start->xray);
    game->tally.is_assisted |= pose->is_set || game->no_enemies;
    return true;
}

bool loaded_level_light(struct loaded_level *loaded, struct error *error) {
    if (loaded->lightmap == NULL) {
        loaded->lightmap = lightmap_create(&loaded->level, error);
    }
    return loaded->lightmap != NULL;
}

static bool make_ready(struct loaded_level *loaded, struct game *game,
                       const struct level_start *start, struct error *error) {
    return apply_start(game, start, error) &&
           (start->is_unseen || loaded_level_light(loaded, error));
}

bool loaded_level_start(struct loaded_level *loaded, const struct level_start *start,
                        struct error *error) {
    struct game *game = game_create(&loaded->level, &start->game, error);
    if (game == NULL || !make_ready(loaded, game, start, error)) {
        game_destroy(game);
        return false;
    }
    game_destroy(loaded->game);
    loaded->game = game;
    return true;
}

bool loaded_level_begin(struct loaded_level *loaded, const struct level_start *start,
                        struct error *error) {
    return loaded->game != NULL ? make_ready(loaded, loaded->game, start, error)
                                : loaded_level_start(loaded, start, error);
}

void loaded_level_show(const struct loaded_level *loaded, struct view_request *request) {
    request->game = loaded->game;
    request->textures = &loaded->textures;
    request->lightmap = loaded->lightmap;
    request->xray = game_shows_xray(loaded->game);
    request->tick_fraction = FIXED_ONE;
}
