#include "app/loaded_level.h"

#include "base/file.h"
#include "level/campaign.h"

#include <stdlib.h>
#include <string.h>

const char *level_source_name(struct level_source source) {
    return source.path != NULL ? source.path : campaign_levels[source.number - 1].file_name;
}

static struct loaded_level *allocate(struct error *error) {
    struct loaded_level *loaded = calloc(1, sizeof *loaded);
    if (loaded == NULL) {
        error_set(error, "out of memory");
    }
    return loaded;
}

static void set_source(struct loaded_level *loaded, struct level_source source) {
    loaded->source = source;
    if (source.path != NULL) {
        snprintf(loaded->path, sizeof loaded->path, "%s", source.path);
        loaded->source.path = loaded->path;
    }
}

struct loaded_level *loaded_level_inspect(struct level_source source, struct error *error) {
    struct loaded_level *loaded = allocate(error);
    if (loaded == NULL) {
        return NULL;
    }
    set_source(loaded, source);
    if (source.path != NULL) {
        loaded->is_parsed = level_load(&loaded->level, source.path, &loaded->report);
    } else {
        const struct embedded_file *file = &campaign_levels[source.number - 1];
        loaded->is_parsed = level_parse(&loaded->level, file->text, file->length, &loaded->report);
    }
    texture_set_load(&loaded->textures, &loaded->level, source.path, &loaded->report);
    return loaded;
}

/* A file that has gone offers nothing else to play. */
static bool file_differs(const char *path, const struct level *level) {
    struct file_contents contents;
    struct error ignored;
    bool differs =
        file_read(&contents, path, MAX_LEVEL_FILE_BYTES, &ignored) == FILE_OK &&
        !span_has_same_lines(span_of_file(contents.bytes, contents.size), level_text(level));
    free(contents.bytes);
    return differs;
}

struct loaded_level *loaded_level_resume(struct span save, struct save_header *header,
                                         struct error *error) {
    struct loaded_level *loaded = allocate(error);
    if (loaded == NULL) {
        return NULL;
    }
    loaded->game = save_load(save, header, &loaded->level, &loaded->report);
    loaded->is_parsed = loaded->game != NULL;
    if (loaded->is_parsed) {
        int number = header->level_number;
        loaded->run = header->run;
        set_source(loaded, (struct level_source){number, number == 0 ? header->path : NULL});
        loaded->file_has_changed = number == 0 && file_differs(loaded->path, &loaded->level);
        texture_set_load_with_stand_ins(&loaded->textures, &loaded->level, loaded->source.path,
                                        &loaded->report);
    }
    return loaded;
}

bool loaded_level_is_playable(const struct loaded_level *loaded, struct error *error) {
    return loaded->report.error_count == 0 ||
           report_to_error(&loaded->report, level_source_name(loaded->source), error);
}

struct loaded_level *loaded_level_open(struct level_source source, struct error *error) {
    struct loaded_level *loaded = loaded_level_inspect(source, error);
    if (loaded != NULL && !loaded_level_is_playable(loaded, error)) {
        loaded_level_destroy(loaded);
        return NULL;
    }
    return loaded;
}

void loaded_level_destroy(struct loaded_level *loaded) {
    if (loaded != NULL) {
        game_destroy(loaded->game);
        lightmap_destroy(loaded->lightmap);
        texture_set_destroy(&loaded->textures);
        level_destroy(&loaded->level);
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
