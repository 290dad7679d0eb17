#include "app/modes/playthrough.h"

struct playthrough playthrough_of(struct loaded_level *loaded, enum origin origin) {
    struct save_mark mark = save_mark_unsaved(origin);
    if (loaded != NULL && loaded->run.id == 0) {
        loaded->run.id = (uint32_t)mark.played_ns | 1;
    }
    return (struct playthrough){.loaded = loaded, .mark = mark};
}

static bool start_level(struct loaded_level *loaded, struct services *services,
                        enum difficulty difficulty, const struct inventory *carried) {
    struct error error;
    struct level_start start = services->options->start;
    start.pose.is_set = false;
    start.game.difficulty = difficulty;
    start.game.carried = carried;
    if (!loaded_level_start(loaded, &start, &error)) {
        notices_report(&services->notices, &error);
        return false;
    }
    return true;
}

static struct loaded_level *open_and_start(struct services *services, struct level_source source,
                                           enum difficulty difficulty,
                                           const struct inventory *carried) {
    struct error error;
    struct loaded_level *loaded = slow_open(source, services->keep_alive, &error);
    if (loaded == NULL) {
        notices_report(&services->notices, &error);
    } else if (start_level(loaded, services, difficulty, carried)) {
        return loaded;
    }
    loaded_level_destroy(loaded);
    return NULL;
}

bool playthrough_begin(struct playthrough *playthrough, struct services *services,
                       struct level_source source, enum difficulty difficulty, enum origin origin) {
    *playthrough = playthrough_of(open_and_start(services, source, difficulty, NULL), origin);
    return playthrough->loaded != NULL;
}

/* A pack may have been moved, zipped or replaced since. The one that the player has opened comes
 * first, then the one that the save names, then any that is installed. */
static const char *find_pack_of(const struct save_header *header, const struct pack *opened,
                                struct services *services) {
    if (header->pack == BUILT_IN_PACK_ID) {
        return NULL;
    }
    if (opened != NULL && opened->id == header->pack) {
        return opened->path;
    }
    if (pack_is_recognised(header->path)) {
        return NULL;
    }
    services_list_packs(services);
    return pack_list_find_path(&services->packs, header->pack);
}

bool playthrough_load(struct playthrough *playthrough, struct services *services,
                      const struct file_name *save, const struct pack *opened) {
    struct error error;
    struct saves *saves = &services->profile.saves;
    const struct save_entry *entry = save_list_find(saves_list(saves), save->text);
    const char *pack_path = entry != NULL ? find_pack_of(&entry->header, opened, services) : NULL;
    *playthrough = (struct playthrough){0};
    playthrough->loaded = saves_load(saves, save, pack_path, &playthrough->mark, &error);
    if (playthrough->loaded == NULL) {
        error_prefix(&error, "could not load the game");
        notices_report(&services->notices, &error);
    }
    return playthrough->loaded != NULL;
}

void playthrough_destroy(struct playthrough *playthrough) {
    loaded_level_destroy(playthrough->loaded);
    loaded_level_destroy(playthrough->next_level);
    watch_destroy(playthrough->watch);
    *playthrough = (struct playthrough){0};
}

struct playthrough playthrough_take(struct playthrough *playthrough) {
    struct playthrough taken = *playthrough;
    *playthrough = (struct playthrough){0};
    return taken;
}

bool playthrough_restart(struct playthrough *playthrough, struct services *services) {
    const struct game *game = playthrough->loaded->game;
    if (!start_level(playthrough->loaded, services, game->difficulty, &game->start_inventory)) {
        return false;
    }
    loaded_level_destroy(playthrough->next_level);
    playthrough->next_level = NULL;
    playthrough->mark = save_mark_unsaved(playthrough->mark.origin);
    return true;
}

void playthrough_keep_deaths(struct playthrough *playthrough, const struct playthrough *left) {
    struct run *run = &playthrough->loaded->run;
    if (left != NULL && left->loaded->run.id == run->id && left->loaded->run.deaths > run->deaths) {
        run->deaths = left->loaded->run.deaths;
        save_mark_changed(&playthrough->mark);
    }
}

void playthrough_prepare_next(struct playthrough *playthrough, struct services *services,
                              struct level_source source) {
    const struct game *game = playthrough->loaded->game;
    playthrough->next_level =
        open_and_start(services, source, game->difficulty, &game->player.inventory);
    if (playthrough->next_level != NULL) {
        playthrough->next_level->run = run_after_level(playthrough->loaded->run, &game->tally);
        playthrough->mark = save_mark_unsaved(playthrough->mark.origin);
        playthrough_checkpoint(playthrough, services);
    }
}

void playthrough_enter_next(struct playthrough *playthrough) {
    loaded_level_destroy(playthrough->loaded);
    playthrough->loaded = playthrough->next_level;
    playthrough->next_level = NULL;
    watch_destroy(playthrough->watch);
    playthrough->watch = NULL;
    playthrough->level_error.text[0] = '\0';
}

struct error unsaved_game_problem(struct error cause) {
    error_prefix(&cause, "could not save the game");
    return cause;
}

static void report_unsaved(struct services *services, struct error cause) {
    struct error problem = unsaved_game_problem(cause);
    notices_report(&services->notices, &problem);
}

static bool is_alive(const struct loaded_level *loaded) {
    return loaded->game->outcome == OUTCOME_PLAYING;
}

bool playthrough_save(struct playthrough *playthrough, struct services *services, enum slot slot) {
    struct error error;
    bool is_saved = is_alive(playthrough->loaded);
    if (is_saved && !saves_store(&services->profile.saves, slot, playthrough->loaded,
                                 &playthrough->mark, &error)) {
        report_unsaved(services, error);
        is_saved = false;
    }
    notices_remark(&services->notices, is_saved ? "Game saved" : "Not saved");
    return is_saved;
}

bool playthrough_autosave(struct playthrough *playthrough, struct services *services,
                          enum save_kind kind, struct error *error) {
    const struct loaded_level *loaded =
        playthrough->next_level != NULL ? playthrough->next_level : playthrough->loaded;
    if (playthrough->is_endless) {
        return loaded->game->outcome == OUTCOME_DEAD ||
               runs_keep(&services->profile.runs, loaded, error);
    }
    return !is_alive(loaded) ||
           saves_autosave(&services->profile.saves, kind, loaded, &playthrough->mark, error);
}

void playthrough_checkpoint(struct playthrough *playthrough, struct services *services) {
    struct error error;
    if (!playthrough_autosave(playthrough, services, SAVE_AUTO, &error)) {
        report_unsaved(services, error);
    }
}

static void watch_files(struct playthrough *playthrough, struct services *services,
                        const struct loaded_level *loaded) {
    struct error error;
    if (playthrough->watch == NULL) {
        playthrough->watch = watch_create(&error);
    }
    if (playthrough->watch == NULL || !watch_follow(playthrough->watch, loaded, &error)) {
        notices_report(&services->notices, &error);
    }
}

void playthrough_watch(struct playthrough *playthrough, struct services *services) {
    if (playthrough->loaded->source.path != NULL && playthrough->watch == NULL) {
        watch_files(playthrough, services, playthrough->loaded);
    }
}

bool playthrough_reload(struct playthrough *playthrough, struct services *services) {
    struct error *error = &playthrough->level_error;
    struct loaded_level *loaded =
        slow_load(playthrough->loaded->source, services->keep_alive, error);
    if (loaded == NULL) {
        notices_remark(&services->notices, "Level not reloaded");
        return false;
    }
    /* Even a broken level's: the cure may be to save a texture. */
    watch_files(playthrough, services, loaded);
    if (loaded_level_is_playable(loaded, error)) {
        loaded->game = game_reload(playthrough->loaded->game, &loaded->level, error);
    }
    if (loaded->game == NULL) {
        loaded_level_destroy(loaded);
        notices_remark(&services->notices, "Level not reloaded");
        return false;
    }
    loaded->run = playthrough->loaded->run;
    loaded_level_destroy(playthrough->loaded);
    loaded_level_destroy(playthrough->next_level);
    playthrough->loaded = loaded;
    playthrough->next_level = NULL;
    save_mark_changed(&playthrough->mark);
    error->text[0] = '\0';
    notices_remark(&services->notices, "Level reloaded");
    return true;
}

void playthrough_show(const struct playthrough *playthrough, struct view_request *request) {
    const char *level_error = playthrough->level_error.text;
    loaded_level_show(playthrough->loaded, request);
    request->level_error = level_error[0] != '\0' ? level_error : NULL;
}
