#include "app/stage.h"

#include "world/campaign.h"

#include <stdlib.h>
#include <string.h>

const char *level_source_name(struct level_source source) {
    return source.path != NULL ? source.path : campaign_levels[source.number - 1].file_name;
}

struct stage *stage_inspect(struct level_source source, struct error *error) {
    struct stage *stage = calloc(1, sizeof *stage);
    char *path = source.path != NULL ? strdup(source.path) : NULL;
    if (stage == NULL || (source.path != NULL && path == NULL)) {
        free(stage);
        free(path);
        error_set(error, "out of memory");
        return NULL;
    }
    stage->source = (struct level_source){source.number, path};
    if (path != NULL) {
        stage->is_parsed = level_load(&stage->level, path, &stage->report);
    } else {
        const struct campaign_level *entry = &campaign_levels[source.number - 1];
        stage->is_parsed = level_parse(&stage->level, entry->text, entry->length, &stage->report);
    }
    texture_set_load(&stage->textures, &stage->level, path, &stage->report);
    return stage;
}

bool stage_is_playable(const struct stage *stage, struct error *error) {
    return stage->report.error_count == 0 ||
           report_to_error(&stage->report, level_source_name(stage->source), error);
}

struct stage *stage_load(struct level_source source, struct error *error) {
    struct stage *stage = stage_inspect(source, error);
    if (stage != NULL && !stage_is_playable(stage, error)) {
        stage_destroy(stage);
        return NULL;
    }
    return stage;
}

void stage_destroy(struct stage *stage) {
    if (stage != NULL) {
        game_destroy(stage->game);
        texture_set_destroy(&stage->textures);
        level_destroy(&stage->level);
        report_destroy(&stage->report);
        free((char *)stage->source.path);
        free(stage);
    }
}

bool stage_start(struct stage *stage, const struct stage_start *start, struct error *error) {
    struct game *game = game_create(&stage->level, &start->game, error);
    if (game == NULL) {
        return false;
    }
    const struct start_pose *pose = &start->pose;
    if (pose->is_set && !game_place_player(game, pose->x, pose->y, pose->heading)) {
        game_destroy(game);
        return error_set(error, "--pose lies outside the map, which is %dx%d",
                         stage->level.grid.width, stage->level.grid.height);
    }
    game_set_xray(game, start->xray);
    game->tally.is_assisted |= pose->is_set || game->no_enemies;
    game_destroy(stage->game);
    stage->game = game;
    return true;
}

void stage_show(const struct stage *stage, struct view_request *request) {
    request->game = stage->game;
    request->textures = &stage->textures;
    request->xray = stage->game->xray;
    request->tick_fraction = FIXED_ONE;
}
