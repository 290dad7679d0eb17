#include "app/title_mode.h"

struct title_mode title_mode_begin(struct services *services, enum difficulty difficulty) {
    struct error error;
    struct level_start start = {.game.difficulty = DIFFICULTY_NORMAL,
                                .game.no_enemies = services->options->start.game.no_enemies};
    struct attract *attract =
        attract_create(loaded_level_open((struct level_source){1, NULL}, &error), &start, &error);
    if (attract == NULL) {
        notices_report(&services->notices, &error);
    }
    return (struct title_mode){attract, difficulty};
}

void title_mode_end(struct title_mode *title) {
    attract_destroy(title->attract);
    title->attract = NULL;
}

void title_mode_tick(struct title_mode *title, struct services *services) {
    struct error error;
    if (!attract_advance(title->attract, services->view, &error)) {
        notices_report(&services->notices, &error);
        title_mode_end(title);
    }
}

void title_mode_show(const struct title_mode *title, struct view_request *request) {
    if (title->attract != NULL) {
        loaded_level_show(attract_level(title->attract), request);
    }
}
