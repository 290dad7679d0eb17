#include "app/modes/attract.h"

#include "bot/autopilot.h"

#include <stdlib.h>

struct attract {
    struct loaded_level *loaded;
    struct level_start start;
    struct autopilot *autopilot;
};

static bool attract_restart(struct attract *attract, struct error *error) {
    autopilot_destroy(attract->autopilot);
    attract->autopilot = NULL;
    if (loaded_level_start(attract->loaded, &attract->start, error)) {
        attract->autopilot = autopilot_create(attract->loaded->game, error);
    }
    attract->start.game.seed++; /* so that one death is not played over and over */
    return attract->autopilot != NULL;
}

struct attract *attract_create(struct loaded_level *loaded, const struct level_start *start,
                               struct error *error) {
    if (loaded == NULL) {
        return NULL;
    }
    struct attract *attract = malloc(sizeof *attract);
    if (attract == NULL) {
        loaded_level_destroy(loaded);
        error_set(error, "out of memory");
        return NULL;
    }
    *attract = (struct attract){.loaded = loaded, .start = *start};
    if (!attract_restart(attract, error)) {
        attract_destroy(attract);
        return NULL;
    }
    return attract;
}

void attract_destroy(struct attract *attract) {
    if (attract != NULL) {
        autopilot_destroy(attract->autopilot);
        loaded_level_destroy(attract->loaded);
        free(attract);
    }
}

bool attract_advance(struct attract *attract, struct view *view, struct error *error) {
    if (attract->loaded->game->outcome != OUTCOME_PLAYING) {
        return attract_restart(attract, error);
    }
    struct command command = autopilot_command(attract->autopilot);
    game_tick(attract->loaded->game, &command);
    view_observe_tick(view, attract->loaded->game);
    return true;
}

const struct loaded_level *attract_level(const struct attract *attract) {
    return attract->loaded;
}

struct render_stats attract_draw(const struct attract *attract, struct view *view,
                                 struct view_request request, const struct surface *target) {
    loaded_level_show(attract->loaded, &request);
    return view_draw(view, &request, target, NULL);
}
