#include "app/modes/play_mode.h"

#include "app/endless/endless_play.h"
#include "app/loading/level_summary.h"
#include "app/modes/automap_control.h"
#include "app/pages/endless_play_pages.h"
#include "game/appearance.h"

enum {
    /* Time to see what happened, and to let go of the keys, before a page asks anything. */
    DEATH_PAGE_TICKS = 90,
    TALLY_PAGE_TICKS = 30,

    CONTROLS_HINT_TICKS = 12 * TICKS_PER_SECOND, /* longer than a briefing takes to read */
};

struct play_mode play_mode_begin(struct playthrough playthrough, struct services *services) {
    playthrough_watch(&playthrough, services);
    command_builder_reset_stance(&services->commands);
    return (struct play_mode){.playthrough = playthrough};
}

void play_mode_explain_controls(struct play_mode *play, const struct services *services) {
    snprintf(play->controls_hint, sizeof play->controls_hint,
             "Fire: %s   Use: %s   Menu and help: %s",
             services_control_name(services, ACTION_FIRE).text,
             services_control_name(services, ACTION_USE).text,
             services_control_name(services, ACTION_MENU).text);
}

static struct menu_tally tally_of(const struct loaded_level *loaded) {
    const struct tally *tally = &loaded->game->tally;
    return (struct menu_tally){
        .kills = tally->kills,
        .total_kills = tally->enemies,
        .secrets = tally->secrets_found,
        .total_secrets = tally->secrets,
        .seconds = tally->ticks / TICKS_PER_SECOND,
        .par_seconds = loaded->level.par_seconds,
        .is_assisted = tally->is_assisted,
    };
}

static int unassisted_seconds(struct best_time time) {
    return time.is_assisted ? 0 : time.ticks / TICKS_PER_SECOND;
}

/* The time counts for the layout that was played, which an old save may have brought with it. */
static void record_time(struct menu_tally *shown, const struct loaded_level *loaded,
                        int next_number, struct profile *profile) {
    const struct game *game = loaded->game;
    int number = loaded->source.number;
    struct level_layout level = {number, layout_of(&loaded->level, number)};
    profile_use_pack(profile, loaded_level_pack(loaded));
    bool is_best =
        profile_record_finish(profile, level, next_number, game->difficulty, &game->tally);
    shown->is_new_best = is_best && !game->tally.is_assisted;
    shown->best_seconds =
        unassisted_seconds(progress_best(&profile->progress, level, game->difficulty));
    shown->is_on_earlier_layout =
        level.layout != level_summary_read(loaded_level_pack(loaded), number).layout;
    if (!shown->is_on_earlier_layout) {
        shown->earlier_seconds = unassisted_seconds(
            progress_best_elsewhere(&profile->progress, level, game->difficulty));
    }
}

static void finish_level(struct play_mode *play, struct services *services) {
    const struct loaded_level *loaded = play->playthrough.loaded;
    play->tally = tally_of(loaded);
    if (loaded_level_pack(loaded) == NULL) {
        return;
    }
    struct level_source next = loaded_level_next(loaded);
    record_time(&play->tally, loaded, next.number, &services->profile);
    if (next.number != 0) {
        playthrough_prepare_next(&play->playthrough, services, next);
    }
}

static enum outcome follow_outcome(struct play_mode *play, struct services *services) {
    const struct game *game = play->playthrough.loaded->game;
    if (!play->has_outcome && game->outcome == OUTCOME_FINISHED) {
        finish_level(play, services);
    } else if (!play->has_outcome) {
        play->playthrough.loaded->run.deaths++;
    }
    if (!play->has_outcome && play->playthrough.is_endless) {
        endless_record_outcome(&play->playthrough, services);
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
    if (play->shows_automap) {
        automap_steer(&play->automap, &command, game, services_aim(services));
    }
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
        play->automap = (struct automap_view){.zoom = play->automap.zoom};
        command_builder_lower_gun(&services->commands);
    } else if (action == ACTION_ALWAYS_RUN) {
        notices_remark(&services->notices,
                       services->commands.is_toggled[action] ? "Running" : "Walking");
    }
    return (struct choice){.page = action == ACTION_MENU ? play_mode_pages(play)->pause : NULL};
}

void play_mode_show(const struct play_mode *play, const struct services *services,
                    struct view_request *request) {
    playthrough_show(&play->playthrough, request);
    request->automap = play->shows_automap;
    request->automap_view = play->automap;
    if (request->notice == NULL && request->menu == NULL && !play->shows_automap &&
        play->controls_hint[0] != '\0' && request->game->clock < CONTROLS_HINT_TICKS) {
        request->notice = play->controls_hint;
    }
    if (!play->has_outcome && !(play->shows_automap && play->automap.is_held)) {
        request->turn_ahead = services->commands.pending.turn_by;
        request->look_ahead = services->commands.pending.look_by;
    }
}

enum music play_mode_music(const struct play_mode *play) {
    const struct loaded_level *loaded = play->playthrough.loaded;
    if (loaded->game->outcome != OUTCOME_PLAYING) {
        return MUSIC_NONE;
    }
    /* A track that an event has chosen comes before the boss's. */
    int track = game_music(loaded->game);
    return track == loaded->level.music && game_appearance(loaded->game, FIXED_ONE).boss_health > 0
               ? loaded->sounds.boss
               : level_sounds_track(&loaded->sounds, track);
}

const struct play_pages *play_mode_pages(const struct play_mode *play) {
    return play->playthrough.is_endless ? &endless_pages : &level_pages;
}
