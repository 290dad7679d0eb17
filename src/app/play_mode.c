#include "app/play_mode.h"

#include "app/pages/main_pages.h"
#include "game/appearance.h"

enum {
    /* Time to see what happened, and to let go of the keys, before a page asks anything. */
    DEATH_PAGE_TICKS = 90,
    TALLY_PAGE_TICKS = 30,
};

struct play_mode play_mode_begin(struct playthrough playthrough, struct services *services) {
    playthrough_watch(&playthrough, services);
    command_builder_reset_stance(&services->commands);
    return (struct play_mode){.playthrough = playthrough};
}

/* Also stores the time, for a level of the campaign. */
static struct menu_tally record_finish(const struct loaded_level *loaded, struct profile *profile) {
    const struct game *game = loaded->game;
    const struct tally *tally = &game->tally;
    struct menu_tally shown = {
        .kills = tally->kills,
        .total_kills = tally->enemies,
        .secrets = tally->secrets_found,
        .total_secrets = tally->secrets,
        .seconds = tally->ticks / TICKS_PER_SECOND,
        .par_seconds = loaded->level.par_seconds,
        .is_assisted = tally->is_assisted,
    };
    int number = loaded->source.number;
    if (number != 0) {
        bool is_best = profile_record_finish(profile, number, game->difficulty, tally);
        shown.is_new_best = is_best && !tally->is_assisted;
        shown.best_seconds =
            profile->progress.best_ticks[number - 1][game->difficulty][false] / TICKS_PER_SECOND;
    }
    return shown;
}

static enum outcome follow_outcome(struct play_mode *play, struct services *services) {
    const struct game *game = play->playthrough.loaded->game;
    if (!play->has_outcome && game->outcome == OUTCOME_FINISHED) {
        play->tally = record_finish(play->playthrough.loaded, &services->profile);
        playthrough_prepare_next(&play->playthrough, services);
    }
    play->has_outcome = true;
    int page_ticks = game->outcome == OUTCOME_DEAD ? DEATH_PAGE_TICKS : TALLY_PAGE_TICKS;
    if (game_appearance(game, FIXED_ONE).ticks_since_outcome < page_ticks) {
        return OUTCOME_PLAYING;
    }
    play->shows_automap = false;
    return game->outcome;
}

enum outcome play_mode_tick(struct play_mode *play, struct services *services) {
    struct game *game = play->playthrough.loaded->game;
    struct command command = command_builder_take_command(
        &services->commands, &services->profile.settings.bindings, services_aim(services));
    /* Firing does not count: the Ctrl of Ctrl+C fires, even in a forgotten game. */
    if (command.forward != 0 || command.strafe != 0) {
        save_mark_played(&play->playthrough.mark);
    }
    game_tick(game, &command);
    view_observe_tick(services->view, game);
    sound_play_tick(services->sound, game);
    return game->outcome == OUTCOME_PLAYING ? OUTCOME_PLAYING : follow_outcome(play, services);
}

struct choice play_mode_act(struct play_mode *play, struct services *services,
                            enum player_action action) {
    if (action == ACTION_AUTOMAP) {
        play->shows_automap = !play->shows_automap;
    } else if (action == ACTION_ALWAYS_RUN) {
        notices_remark(&services->notices,
                       services->commands.is_toggled[action] ? "Running" : "Walking");
    }
    return (struct choice){.page = action == ACTION_MENU ? pause_page : NULL};
}

void play_mode_show(const struct play_mode *play, const struct services *services,
                    struct view_request *request) {
    playthrough_show(&play->playthrough, request);
    request->automap = play->shows_automap;
    if (!play->has_outcome) {
        request->turn_ahead = services->commands.pending.turn_by;
        request->look_ahead = services->commands.pending.look_by;
    }
}

enum music play_mode_music(const struct play_mode *play) {
    const struct loaded_level *loaded = play->playthrough.loaded;
    if (loaded->game->outcome != OUTCOME_PLAYING) {
        return MUSIC_NONE;
    }
    return game_appearance(loaded->game, FIXED_ONE).boss_health > 0
               ? MUSIC_BOSS
               : music_for_level(loaded->level.music);
}
