#include "app/flow.h"

#include "app/pages/page.h"
#include "game/appearance.h"
#include "level/campaign.h"

#include <stdio.h>

enum {
    /* Time to see what happened, and to let go of the keys, before a page asks anything. */
    DEATH_PAGE_TICKS = 90,
    TALLY_PAGE_TICKS = 30,
};

void flow_clear(struct app *app) {
    attract_destroy(app->attract);
    loaded_level_destroy(app->loaded);
    loaded_level_destroy(app->next_level);
    watch_destroy(app->watch);
    app->attract = NULL;
    app->loaded = app->next_level = NULL;
    app->watch = NULL;
    app->level_error.text[0] = '\0';
}

void flow_show_title(struct app *app) {
    flow_autosave(app);
    flow_clear(app);
    struct error error;
    struct level_start start = {.game.difficulty = DIFFICULTY_NORMAL,
                                .game.no_enemies = app->options->start.game.no_enemies};
    app->attract =
        attract_create(loaded_level_open((struct level_source){1, NULL}, &error), &start, &error);
    if (app->attract == NULL) {
        notices_report(&app->notices, &error);
    }
    page_close_all(app);
    page_open(app, &title_page);
}

static void watch_files(struct app *app, const struct loaded_level *loaded) {
    struct error error;
    if (app->watch == NULL) {
        app->watch = watch_create(&error);
    }
    if (app->watch == NULL || !watch_follow(app->watch, loaded, &error)) {
        notices_report(&app->notices, &error);
    }
}

static void resume_play(struct app *app) {
    loaded_level_destroy(app->next_level);
    app->next_level = NULL;
    app->has_outcome = app->shows_automap = false;
    app->ticker.is_running = false;
    command_builder_reset_stance(&app->commands);
    page_close_all(app);
}

void flow_play(struct app *app, struct loaded_level *loaded, enum origin origin) {
    flow_clear(app);
    app->loaded = loaded;
    app->origin = origin;
    app->difficulty = loaded->game->difficulty;
    if (loaded->source.path != NULL) {
        watch_files(app, loaded);
    }
    resume_play(app);
}

static struct level_start start_with(const struct app *app, const struct inventory *carried) {
    struct level_start start = app->options->start;
    start.pose.is_set = false;
    start.game.difficulty = app->difficulty;
    start.game.carried = carried;
    return start;
}

static struct loaded_level *start_level(struct app *app, int number,
                                        const struct inventory *carried) {
    struct error error;
    struct level_start start = start_with(app, carried);
    struct loaded_level *loaded = loaded_level_open((struct level_source){number, NULL}, &error);
    if (loaded == NULL || !loaded_level_start(loaded, &start, &error)) {
        notices_report(&app->notices, &error);
        loaded_level_destroy(loaded);
        return NULL;
    }
    return loaded;
}

static void explain_controls(struct app *app) {
    char line[128];
    snprintf(line, sizeof line, "Fire: %s   Use: %s   Menu and help: %s",
             app_control_name(app, ACTION_FIRE).text, app_control_name(app, ACTION_USE).text,
             app_control_name(app, ACTION_MENU).text);
    notices_advise(&app->notices, line);
}

void flow_begin(struct app *app, int number, enum origin origin) {
    struct loaded_level *loaded = start_level(app, number, NULL);
    if (loaded != NULL) {
        flow_play(app, loaded, origin);
        flow_autosave(app);
        explain_controls(app);
    }
}

void flow_retry(struct app *app) {
    struct error error;
    struct level_start start = start_with(app, &app->loaded->game->start_inventory);
    if (loaded_level_start(app->loaded, &start, &error)) {
        resume_play(app);
    } else {
        notices_report(&app->notices, &error);
    }
}

static void count_up(struct app *app) {
    const struct loaded_level *loaded = app->loaded;
    const struct game *game = loaded->game;
    struct tally tally = game->tally;
    app->tally = (struct menu_tally){
        .kills = tally.kills,
        .total_kills = tally.enemies,
        .secrets = tally.secrets_found,
        .total_secrets = tally.secrets,
        .seconds = tally.ticks / TICKS_PER_SECOND,
        .par_seconds = loaded->level.par_seconds,
        .is_assisted = tally.is_assisted,
    };
    int number = loaded->source.number;
    if (number != 0) {
        bool is_best =
            progress_record(&app->progress, &app->storage, number, game->difficulty, &tally);
        app->tally.is_new_best = is_best && !tally.is_assisted;
        app->tally.best_seconds =
            app->progress.best_ticks[number - 1][game->difficulty][false] / TICKS_PER_SECOND;
    }
}

/* Saves the next level at once, so that quitting at the tally loses nothing. */
static void finish_level(struct app *app) {
    count_up(app);
    int number = app->loaded->source.number;
    if (number != 0 && number < campaign_level_count) {
        app->next_level = start_level(app, number + 1, &app->loaded->game->player.inventory);
    }
    if (app->next_level != NULL) {
        saves_store(&app->storage, SLOT_AUTO + app->origin, app->next_level, app->origin);
    }
}

void flow_follow_outcome(struct app *app) {
    const struct game *game = app->loaded->game;
    if (game->outcome == OUTCOME_PLAYING) {
        return;
    }
    if (!app->has_outcome && game->outcome == OUTCOME_FINISHED) {
        finish_level(app);
    }
    app->has_outcome = true;
    bool is_dead = game->outcome == OUTCOME_DEAD;
    if (game_appearance(game, FIXED_ONE).ticks_since_outcome >=
        (is_dead ? DEATH_PAGE_TICKS : TALLY_PAGE_TICKS)) {
        app->shows_automap = false;
        page_open(app, is_dead ? &death_page : &tally_page);
    }
}

void flow_leave_tally(struct app *app) {
    struct loaded_level *next = app->next_level;
    app->next_level = NULL;
    if (next != NULL) {
        flow_play(app, next, app->origin);
    } else if (app->loaded->source.number == campaign_level_count) {
        page_close_all(app);
        page_open(app, &ending_page);
    } else {
        flow_show_title(app);
    }
}

bool flow_can_save(const struct app *app) {
    return app->loaded != NULL && app->loaded->game->outcome == OUTCOME_PLAYING;
}

void flow_autosave(struct app *app) {
    if (flow_can_save(app)) {
        saves_store(&app->storage, SLOT_AUTO + app->origin, app->loaded, app->origin);
    }
}

bool flow_save(struct app *app, enum slot slot) {
    bool is_saved =
        flow_can_save(app) && saves_store(&app->storage, slot, app->loaded, app->origin);
    notices_remark(&app->notices, is_saved ? "Game saved" : "Not saved");
    return is_saved;
}

void flow_load(struct app *app, enum slot slot) {
    enum origin origin = ORIGIN_CAMPAIGN;
    struct loaded_level *loaded = saves_load(&app->storage, slot, app->keep_alive, &origin);
    if (loaded == NULL) {
        return;
    }
    if (origin != app->origin) {
        flow_autosave(app); /* This leaves a game, where loading within one only goes back. */
    }
    flow_play(app, loaded, origin);
    notices_remark(&app->notices, "Game loaded");
}

void flow_reload(struct app *app) {
    struct error *error = &app->level_error;
    struct loaded_level *loaded = slow_load(app->loaded->source, app->keep_alive, error);
    app->is_stale = true;
    if (loaded == NULL) {
        return;
    }
    watch_files(app, loaded); /* even a broken one's: the cure may be to save a texture */
    if (loaded_level_is_playable(loaded, error)) {
        loaded->game = game_reload(app->loaded->game, &loaded->level, error);
    }
    if (loaded->game == NULL) {
        loaded_level_destroy(loaded);
        notices_remark(&app->notices, "Level not reloaded");
        return;
    }
    loaded_level_destroy(app->loaded);
    app->loaded = loaded;
    error->text[0] = '\0';
    if (app->has_outcome) {
        resume_play(app);
    }
    notices_remark(&app->notices, "Level reloaded");
}
