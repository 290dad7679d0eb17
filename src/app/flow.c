#include "app/flow.h"

#include "app/page.h"
#include "game/view.h"
#include "world/campaign.h"

#include <stdio.h>

enum {
    /* Time to see what happened, and to let go of the keys, before a page asks anything. */
    DEATH_PAGE_TICKS = 90,
    TALLY_PAGE_TICKS = 30,
};

void flow_clear(struct app *app) {
    demo_destroy(app->demo);
    stage_destroy(app->stage);
    stage_destroy(app->next_stage);
    watch_destroy(app->watch);
    app->demo = NULL;
    app->stage = app->next_stage = NULL;
    app->watch = NULL;
    app->level_error.text[0] = '\0';
}

void flow_show_title(struct app *app) {
    flow_autosave(app);
    flow_clear(app);
    struct error error;
    struct stage_start start = {.game.difficulty = DIFFICULTY_NORMAL,
                                .game.no_enemies = app->options->start.game.no_enemies};
    app->demo = demo_create(stage_load((struct level_source){1, NULL}, &error), &start, &error);
    if (app->demo == NULL) {
        notices_report(&app->notices, &error);
    }
    page_close_all(app);
    page_open(app, &title_page);
}

static void watch_files(struct app *app, const struct stage *stage) {
    struct error error;
    if (app->watch == NULL) {
        app->watch = watch_create(&error);
    }
    if (app->watch == NULL || !watch_follow(app->watch, stage, &error)) {
        notices_report(&app->notices, &error);
    }
}

static void resume_play(struct app *app) {
    stage_destroy(app->next_stage);
    app->next_stage = NULL;
    app->has_outcome = app->shows_automap = false;
    app->ticker.is_running = false;
    controls_reset_stance(&app->controls);
    page_close_all(app);
}

void flow_play(struct app *app, struct stage *stage, enum track track) {
    flow_clear(app);
    app->stage = stage;
    app->track = track;
    app->difficulty = stage->game->difficulty;
    if (stage->source.path != NULL) {
        watch_files(app, stage);
    }
    resume_play(app);
}

static struct stage_start start_with(const struct app *app, const struct inventory *carried) {
    struct stage_start start = app->options->start;
    start.pose.is_set = false;
    start.game.difficulty = app->difficulty;
    start.game.carried = carried;
    return start;
}

static struct stage *start_level(struct app *app, int number, const struct inventory *carried) {
    struct error error;
    struct stage_start start = start_with(app, carried);
    struct stage *stage = stage_load((struct level_source){number, NULL}, &error);
    if (stage == NULL || !stage_start(stage, &start, &error)) {
        notices_report(&app->notices, &error);
        stage_destroy(stage);
        return NULL;
    }
    return stage;
}

static void explain_controls(struct app *app) {
    char line[128];
    snprintf(line, sizeof line, "Fire: %s   Use: %s   Menu and help: %s",
             app_control_name(app, ACTION_FIRE).text, app_control_name(app, ACTION_USE).text,
             app_control_name(app, ACTION_MENU).text);
    notices_advise(&app->notices, line);
}

void flow_begin(struct app *app, int number, enum track track) {
    struct stage *stage = start_level(app, number, NULL);
    if (stage != NULL) {
        flow_play(app, stage, track);
        flow_autosave(app);
        explain_controls(app);
    }
}

void flow_retry(struct app *app) {
    struct error error;
    struct stage_start start = start_with(app, &app->stage->game->start_inventory);
    if (stage_start(app->stage, &start, &error)) {
        resume_play(app);
    } else {
        notices_report(&app->notices, &error);
    }
}

static void count_up(struct app *app) {
    const struct stage *stage = app->stage;
    const struct game *game = stage->game;
    struct tally tally = game->tally;
    app->tally = (struct menu_tally){
        .kills = tally.kills,
        .total_kills = tally.enemies,
        .secrets = tally.secrets_found,
        .total_secrets = tally.secrets,
        .seconds = tally.ticks / TICKS_PER_SECOND,
        .par_seconds = stage->level.par_seconds,
        .is_assisted = tally.is_assisted,
    };
    int number = stage->source.number;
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
    int number = app->stage->source.number;
    if (number != 0 && number < campaign_level_count) {
        app->next_stage = start_level(app, number + 1, &app->stage->game->player.inventory);
    }
    if (app->next_stage != NULL) {
        saves_store(&app->storage, SLOT_AUTO + app->track, app->next_stage, app->track);
    }
}

void flow_follow_outcome(struct app *app) {
    const struct game *game = app->stage->game;
    if (game->outcome == OUTCOME_PLAYING) {
        return;
    }
    if (!app->has_outcome && game->outcome == OUTCOME_FINISHED) {
        finish_level(app);
    }
    app->has_outcome = true;
    bool is_dead = game->outcome == OUTCOME_DEAD;
    if (game_view(game, FIXED_ONE).ticks_since_outcome >=
        (is_dead ? DEATH_PAGE_TICKS : TALLY_PAGE_TICKS)) {
        app->shows_automap = false;
        page_open(app, is_dead ? &death_page : &tally_page);
    }
}

void flow_leave_tally(struct app *app) {
    struct stage *next = app->next_stage;
    app->next_stage = NULL;
    if (next != NULL) {
        flow_play(app, next, app->track);
    } else if (app->stage->source.number == campaign_level_count) {
        page_close_all(app);
        page_open(app, &ending_page);
    } else {
        flow_show_title(app);
    }
}

bool flow_can_save(const struct app *app) {
    return app->stage != NULL && app->stage->game->outcome == OUTCOME_PLAYING;
}

void flow_autosave(struct app *app) {
    if (flow_can_save(app)) {
        saves_store(&app->storage, SLOT_AUTO + app->track, app->stage, app->track);
    }
}

bool flow_save(struct app *app, enum slot slot) {
    bool is_saved = flow_can_save(app) && saves_store(&app->storage, slot, app->stage, app->track);
    notices_remark(&app->notices, is_saved ? "Game saved" : "Not saved");
    return is_saved;
}

void flow_load(struct app *app, enum slot slot) {
    enum track track = TRACK_CAMPAIGN;
    struct stage *stage = saves_load(&app->storage, slot, app->keep_alive, &track);
    if (stage == NULL) {
        return;
    }
    if (track != app->track) {
        flow_autosave(app); /* This leaves a game, where loading within one only goes back. */
    }
    flow_play(app, stage, track);
    notices_remark(&app->notices, "Game loaded");
}

void flow_reload(struct app *app) {
    struct error *error = &app->level_error;
    struct stage *stage = slow_load(app->stage->source, app->keep_alive, error);
    app->is_stale = true;
    if (stage == NULL) {
        return;
    }
    watch_files(app, stage); /* even a broken one's: the cure may be to save a texture */
    if (stage_is_playable(stage, error)) {
        stage->game = game_reload(app->stage->game, &stage->level, error);
    }
    if (stage->game == NULL) {
        stage_destroy(stage);
        notices_remark(&app->notices, "Level not reloaded");
        return;
    }
    stage_destroy(app->stage);
    app->stage = stage;
    error->text[0] = '\0';
    if (app->has_outcome) {
        resume_play(app);
    }
    notices_remark(&app->notices, "Level reloaded");
}
