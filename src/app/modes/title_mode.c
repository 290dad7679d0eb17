#include "app/modes/title_mode.h"

enum {
    /* On a larger map the autopilot can think for long enough to make the menu stutter. */
    MAX_ATTRACT_CELLS = 128 * 128,
    MAX_ATTRACT_THINGS = 512,
};

static bool open_backdrop(struct title_mode *title, struct services *services,
                          struct error *error) {
    struct level_start start = {.game.difficulty = DIFFICULTY_NORMAL,
                                .game.no_enemies = services->options->start.game.no_enemies};
    struct level_source first = {.number = 1, .path = pack_path(title->pack)};
    struct loaded_level *loaded = slow_open(first, services->keep_alive, error);
    if (loaded == NULL) {
        return false;
    }
    const struct level *level = &loaded->level;
    if (level->grid.width * level->grid.height <= MAX_ATTRACT_CELLS &&
        level->thing_count <= MAX_ATTRACT_THINGS) {
        title->attract = attract_create(loaded, &start, error);
    } else if (loaded_level_start(loaded, &start, error)) {
        title->still = loaded;
    } else {
        loaded_level_destroy(loaded);
    }
    return title_mode_level(title) != NULL;
}

struct title_mode title_mode_begin(struct services *services, struct pack *pack,
                                   enum difficulty difficulty) {
    struct title_mode title = {.pack = pack, .difficulty = difficulty};
    struct error error;
    if (pack == NULL) {
        return title;
    }
    profile_use_pack(&services->profile, pack);
    runs_refresh(&services->profile.runs);
    if (!pack_picture_load(&title.logo, pack, PACK_LOGO, &error) ||
        !pack_picture_load(&title.small_logo, pack, PACK_SMALL_LOGO, &error)) {
        notices_report(&services->notices, &error);
    }
    if (!open_backdrop(&title, services, &error)) {
        notices_report(&services->notices, &error);
    }
    return title;
}

void title_mode_end(struct title_mode *title) {
    attract_destroy(title->attract);
    loaded_level_destroy(title->still);
    bitmap_destroy(&title->logo);
    bitmap_destroy(&title->small_logo);
    pack_close(title->pack);
    *title = (struct title_mode){0};
}

const struct loaded_level *title_mode_level(const struct title_mode *title) {
    return title->attract != NULL ? attract_level(title->attract) : title->still;
}

void title_mode_tick(struct title_mode *title, struct services *services) {
    struct error error;
    if (!attract_advance(title->attract, services->view, &error)) {
        notices_report(&services->notices, &error);
        attract_destroy(title->attract);
        title->attract = NULL;
    }
}

void title_mode_show(const struct title_mode *title, struct view_request *request) {
    if (title_mode_level(title) != NULL) {
        loaded_level_show(title_mode_level(title), request);
    }
}
