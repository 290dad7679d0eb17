#include "app/flow/flow.h"

#include "app/flow/campaign.h"
#include "app/flow/editor.h"
#include "app/flow/endless.h"
#include "app/flow/entering.h"
#include "app/flow/leaving.h"
#include "app/flow/pages.h"
#include "app/pages/option_pages.h"
#include "app/pages/pad_pages.h"
#include "app/pages/questions.h"
#include "app/pages/start_pages.h"
#include "app/setting_changes.h"
#include "app/store/saves/save_text.h"

static void start_in_game(struct flow *flow, struct loaded_level *loaded) {
    const struct options *options = flow->services->options;
    if (options_name_whole_pack(options, loaded) && !options->start.pose.is_set) {
        flow_start_in_pack(flow, loaded);
        return;
    }
    struct playthrough playthrough =
        playthrough_of(loaded, loaded->source.number == 0 ? ORIGIN_FILE : ORIGIN_PRACTICE);
    flow_enter_loaded_game(flow, &playthrough);
}

bool flow_start(struct flow *flow, struct services *services, struct loaded_level *loaded,
                struct error *error) {
    const struct options *options = services->options;
    *flow = (struct flow){.services = services};
    if (options->task == TASK_EDIT) {
        return flow_start_in_editor(flow, loaded, error);
    }
    if (options->endless.is_asked) {
        flow_start_in_run(flow);
    } else if (loaded != NULL) {
        start_in_game(flow, loaded);
    } else {
        flow_enter_title(flow, NULL, options->start.game.difficulty);
    }
    flow_build_page(flow);
    return true;
}

void flow_end(struct flow *flow) {
    editing_destroy(&flow->editing);
    mode_end(&flow->mode);
    playthrough_destroy(&flow->pending);
}

static void carry_out(struct flow *flow, struct choice choice) {
    struct services *services = flow->services;
    switch (choice.kind) {
    case CHOICE_NONE:
        break;
    case CHOICE_BACK:
        flow_close_page(flow);
        break;
    case CHOICE_RESUME:
        flow_close_menus(flow);
        break;
    case CHOICE_SET_OPTION:
        change_option(services, choice.subject, option_value(choice.subject, choice.value));
        break;
    case CHOICE_REBIND:
        change_binding(services, choice.subject, choice.value);
        break;
    case CHOICE_RESET_CONTROLS:
        reset_bindings(services);
        break;
    case CHOICE_SET_SOUND_DEVICE:
        change_sound_device(services, choice.sound_device);
        break;
    case CHOICE_SET_UP_PAD:
        services->pads.setup = (struct pad_setup){0};
        flow_open_page(flow, pad_setup_page);
        break;
    case CHOICE_SET_DIFFICULTY:
        flow->mode.title.difficulty = choice.value;
        break;
    case CHOICE_OPEN_PACK:
        flow_enter_title_of(flow, services->packs.packs[choice.subject].path,
                            flow->mode.title.difficulty);
        break;
    case CHOICE_NEW_GAME:
        flow_begin_game(flow, 1, choice.value, ORIGIN_CAMPAIGN);
        break;
    case CHOICE_PRACTISE:
        flow_begin_game(flow, choice.subject, choice.value, ORIGIN_PRACTICE);
        break;
    case CHOICE_NEW_RUN:
        flow_begin_run(flow, choice);
        break;
    case CHOICE_CONTINUE_RUN:
        flow_continue_run(flow);
        break;
    case CHOICE_EDIT_SEED:
        seed_entry_edit(&flow->mode.title.seed_entry, choice.value);
        break;
    case CHOICE_DESCEND:
        flow_descend(flow, choice.subject);
        break;
    case CHOICE_SAVE:
        if (playthrough_save(mode_playthrough(&flow->mode), services, choice.subject)) {
            flow_close_menus(flow);
        }
        break;
    case CHOICE_LOAD:
        flow_load(flow, &choice.save);
        break;
    case CHOICE_PLAY_PENDING:
        flow_play_pending(flow, choice);
        break;
    case CHOICE_RELOAD:
        playthrough_reload(mode_playthrough(&flow->mode), services);
        flow_close_menus(flow);
        break;
    case CHOICE_RESTART:
        flow_restart(flow, choice);
        break;
    case CHOICE_EDIT:
        flow_go_to_editor(flow, choice);
        break;
    case CHOICE_TRY_LEVEL:
        flow_try_level(flow);
        break;
    case CHOICE_GO_ON:
        flow_leave_tally(flow);
        break;
    case CHOICE_TITLE:
        flow_go_to_title(flow, choice);
        break;
    case CHOICE_QUIT:
        flow_quit(flow, choice);
        break;
    }
}

void flow_choose(struct flow *flow, struct choice choice) {
    if (choice.page == new_game_page) {
        services_list_packs(flow->services);
    }
    if (choice.page == NULL) {
        carry_out(flow, choice);
    } else if (flow->mode.kind != IN_EDITOR) { /* where nothing needs to be paused */
        page_stack_open(&flow->pages, choice);
    }
    flow_build_page(flow);
}

static void quick_load(struct flow *flow, const struct playthrough *playthrough) {
    struct services *services = flow->services;
    const struct save_entry *save =
        save_list_in_slot(saves_list(&services->profile.saves),
                          SLOT_QUICK + playthrough->mark.origin, playthrough->loaded->pack_id);
    if (save == NULL) {
        notices_remark(&services->notices, "Nothing is saved there yet");
        return;
    }
    struct choice choice = choice_to_load(save);
    if (!save_is_of_level(&save->header, playthrough->loaded)) {
        choice.page = quick_load_question;
    }
    flow_choose(flow, choice);
}

void flow_act(struct flow *flow, enum player_action action) {
    struct playthrough *playthrough = mode_playthrough(&flow->mode);
    if (action == ACTION_SWITCH_CASTER) {
        switch_caster(flow->services);
        flow_build_page(flow);
    } else if (action == ACTION_EDIT) {
        flow_choose(flow, (struct choice){.kind = CHOICE_EDIT});
    } else if ((action == ACTION_QUICK_SAVE || action == ACTION_QUICK_LOAD) &&
               playthrough != NULL && playthrough->is_endless) {
        notices_remark(&flow->services->notices, "A run has one life. Quitting keeps it");
    } else if (action == ACTION_QUICK_SAVE && playthrough != NULL) {
        playthrough_save(playthrough, flow->services, SLOT_QUICK + playthrough->mark.origin);
        flow_build_page(flow);
    } else if (action == ACTION_QUICK_LOAD && playthrough != NULL) {
        quick_load(flow, playthrough);
    } else if (flow->mode.kind == IN_PLAY && flow->pages.depth == 0) {
        flow_choose(flow, play_mode_act(&flow->mode.play, flow->services, action));
    }
}

/* What happens by itself. */

static void tick(struct flow *flow) {
    if (flow->mode.kind == IN_EDITOR) {
        editing_tick(&flow->editing, flow->services);
        return;
    }
    if (flow->mode.kind == IN_TITLE) {
        title_mode_tick(&flow->mode.title, flow->services);
        return;
    }
    enum outcome outcome = play_mode_tick(&flow->mode.play, flow->services);
    if (outcome == OUTCOME_DEAD) {
        flow_open_page(flow, play_mode_pages(&flow->mode.play)->death);
        sound_play_in_menu(flow->services->sound, SOUND_GAME_OVER);
    } else if (outcome == OUTCOME_FINISHED) {
        flow_enter_tally(flow, &flow->mode.play);
    }
    flow_build_page(flow);
}

bool flow_advance(struct flow *flow, int64_t now_ns) {
    int ticks = flow_is_moving(flow) ? ticker_advance(&flow->ticker, now_ns) : 0;
    for (int done = 0; done < ticks && flow_is_moving(flow); done++) {
        tick(flow);
    }
    flow->ticker.is_running = flow_is_moving(flow);
    return ticks > 0;
}

bool flow_follow_edits(struct flow *flow, int64_t now_ns) {
    struct playthrough *playthrough = mode_playthrough(&flow->mode);
    if (playthrough == NULL || playthrough->watch == NULL ||
        !watch_has_fired(playthrough->watch, now_ns)) {
        return false;
    }
    bool had_ended = playthrough->loaded->game->outcome != OUTCOME_PLAYING;
    if (playthrough_reload(playthrough, flow->services) && had_ended) {
        flow_enter_play(flow, playthrough);
    }
    flow_build_page(flow); /* An open page may point into the level that has gone. */
    return true;
}
