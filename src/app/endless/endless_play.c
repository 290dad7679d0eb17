#include "app/endless/endless_play.h"

#include "app/endless/floors.h"

static bool take_floor(struct playthrough *playthrough, struct loaded_level *floor) {
    *playthrough = playthrough_of(floor, ORIGIN_FILE);
    playthrough->is_endless = floor != NULL;
    return floor != NULL;
}

bool endless_begin(struct playthrough *playthrough, struct services *services, uint32_t seed,
                   enum difficulty difficulty) {
    struct error error;
    struct level_start start = services->options->start;
    start.game.difficulty = difficulty;
    if (!take_floor(playthrough, floor_open_first(seed, start, services->keep_alive, &error))) {
        notices_report(&services->notices, &error);
        return false;
    }
    return true;
}

bool endless_continue(struct playthrough *playthrough, struct services *services) {
    struct profile *profile = &services->profile;
    runs_refresh(&profile->runs); /* It may have ended in another instance. */
    return take_floor(playthrough, runs_load(&profile->runs));
}

bool endless_descend(struct playthrough *playthrough, struct services *services, int offer) {
    struct error error;
    playthrough->next_level = floor_open_next(playthrough->loaded, offer, services->options->start,
                                              services->keep_alive, &error);
    if (playthrough->next_level == NULL) {
        notices_report(&services->notices, &error);
        return false;
    }
    playthrough_enter_next(playthrough);
    playthrough_checkpoint(playthrough, services);
    return true;
}

void endless_record_outcome(struct playthrough *playthrough, struct services *services) {
    if (playthrough->loaded->game->outcome == OUTCOME_DEAD) {
        runs_end(&services->profile.runs, playthrough->loaded);
    } else {
        playthrough_checkpoint(playthrough, services);
    }
}
