#include "app/loaded_level.h"

#include "level/campaign.h"

#include <stdlib.h>
#include <string.h>

const char *level_source_name(struct level_source source) {
    return source.path != NULL ? source.path : campaign_levels[source.number - 1].file_name;
}

struct loaded_level *loaded_level_inspect(struct level_source source, struct error *error) {
    struct loaded_level *loaded = calloc(1, sizeof *loaded);
    char *path = source.path != NULL ? strdup(source.path) : NULL;
    if (loaded == NULL || (source.path != NULL && path == NULL)) {
        free(loaded);
        free(path);
        error_set(error, "out of memory");
        return NULL;
    }
    loaded->source = (struct level_source){source.number, path};
    if (path != NULL) {
        loaded->is_parsed = level_load(&loaded->level, path, &loaded->report);
    } else {
        const struct campaign_level *entry = &campaign_levels[source.number - 1];
        loaded->is_parsed =
            level_parse(&loaded->level, entry->text, entry->length, &loaded->report);
    }
    texture_set_load(&loaded->textures, &loaded->level, path, &loaded->report);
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
        texture_set_destroy(&loaded->textures);
        level_destroy(&loaded->level);
        report_destroy(&loaded->report);
        free((char *)loaded->source.path);
        free(loaded);
    }
}

bool loaded_level_start(struct loaded_level *loaded, const struct level_start *start,
                        struct error *error) {
    struct game *game = game_create(&loaded->level, &start->game, error);
    if (game == NULL) {
        return false;
    }
    const struct start_pose *pose = &start->pose;
    if (pose->is_set && !game_place_player(game, pose->x, pose->y, pose->heading)) {
        game_destroy(game);
        return error_set(error, "--pose lies outside the map, which is %dx%d",
                         loaded->level.grid.width, loaded->level.grid.height);
    }
    game_set_xray(game, start->xray);
    game->tally.is_assisted |= pose->is_set || game->no_enemies;
    game_destroy(loaded->game);
    loaded->game = game;
    return true;
}

void loaded_level_show(const struct loaded_level *loaded, struct view_request *request) {
    request->game = loaded->game;
    request->textures = &loaded->textures;
    request->xray = loaded->game->xray;
    request->tick_fraction = FIXED_ONE;
}
