#include "app/flow/flow.h"

#include "app/endless/endless_play.h"
#include "app/flow/endless.h"
#include "app/flow/entering.h"
#include "app/pages/ending_pages.h"
#include "app/pages/endless_play_pages.h"
#include "app/pages/main_pages.h"
#include "app/pages/option_pages.h"
#include "app/pages/pad_pages.h"
#include "app/pages/questions.h"
#include "app/pages/start_pages.h"
#include "app/setting_changes.h"
#include "app/store/saves/save_text.h"

/* Due after anything that may change the top page, or what it shows. */
static void build_page(struct flow *flow) {
    if (flow->pages.depth == 0) {
        return;
    }
    struct services *services = flow->services;
    struct page_content content = {
        .settings = &services->profile.settings,
        .overrides = &services->overrides,
        .progress = &services->profile.progress,
        .saves = saves_list(&services->profile.saves),
        .runs = &services->profile.runs,
        .pads = &services->pads,
        .packs = &services->packs,
        .pack = mode_pack(&flow->mode),
        .keep_alive = services->profile.saves.keep_alive,
        .devices = command_builder_devices(&services->commands),
        .problem = flow->save_error.text,
    };
    mode_describe(&flow->mode, &content);
    content.is_being_edited = editing_is_of(&flow->editing, content.loaded);
    page_stack_build(&flow->pages, content);
}

void flow_begin(struct flow *flow, struct services *services, struct loaded_level *loaded) {
    const struct options *options = services->options;
    *flow = (struct flow){.services = services};
    if (options->endless.is_asked) {
        flow_enter_endless(flow, options);
    } else if (loaded == NULL) {
        flow_enter_title(flow, NULL, options->start.game.difficulty);
    } else if (options_name_whole_pack(options, loaded) && !options->start.pose.is_set) {
        flow_enter_pack(flow, loaded);
    } else {
        struct playthrough playthrough =
            playthrough_of(loaded, loaded->source.number == 0 ? ORIGIN_FILE : ORIGIN_PRACTICE);
        flow_enter_loaded_game(flow, &playthrough);
    }
    build_page(flow);
}

bool flow_begin_editing(struct flow *flow, struct services *services, struct loaded_level *loaded,
                        struct error *error) {
    const struct options *options = services->options;
    const struct start_pose *pose = &options->start.pose;
    *flow = (struct flow){.services = services, .mode.kind = IN_EDITOR};
    bool is_open = loaded != NULL
                       ? editing_open_level(&flow->editing, services, loaded, error)
                       : editing_open_file(&flow->editing, services, options->level.path, error);
    loaded_level_destroy(loaded);
    if (is_open && pose->is_set) {
        editor_go_to(flow->editing.editor, (struct editor_pose){pose->x, pose->y, pose->heading});
    }
    return is_open;
}

void flow_end(struct flow *flow) {
    editing_destroy(&flow->editing);
    mode_end(&flow->mode);
    playthrough_destroy(&flow->pending);
}

static void begin_game(struct flow *flow, int number, enum difficulty difficulty,
                       enum origin origin) {
    struct playthrough playthrough;
    const struct pack *pack = mode_pack(&flow->mode);
    struct level_source source = {.number = number, .path = pack != NULL ? pack_path(pack) : NULL};
    if (playthrough_begin(&playthrough, flow->services, source, difficulty, origin)) {
        playthrough_checkpoint(&playthrough, flow->services);
        flow_enter_play(flow, &playthrough);
        services_explain_controls(flow->services);
    }
}

static void leave_tally(struct flow *flow, struct tally_mode *tally) {
    if (tally->playthrough.next_level != NULL) {
        playthrough_enter_next(&tally->playthrough);
        flow_enter_play(flow, &tally->playthrough);
    } else if (tally_mode_ends_pack(tally)) {
        struct error error;
        if (!pack_picture_load(&tally->ending_picture, mode_pack(&flow->mode), PACK_ENDING_PICTURE,
                               &error)) {
            notices_report(&flow->services->notices, &error);
        }
        tally->shows_ending = true;
        page_stack_clear(&flow->pages);
        flow_open_page(flow, ending_page);
    } else {
        flow_go_to_title(flow, (struct choice){.kind = CHOICE_TITLE});
    }
}

static void close_pages(struct flow *flow, void (*close)(struct page_stack *stack)) {
    close(&flow->pages);
    playthrough_destroy(&flow->pending);
    profile_store_settings(&flow->services->profile);
}

static void carry_out(struct flow *flow, struct choice choice) {
    struct services *services = flow->services;
    switch (choice.kind) {
    case CHOICE_NONE:
        break;
    case CHOICE_BACK:
        close_pages(flow, page_stack_close);
        break;
    case CHOICE_RESUME:
        close_pages(flow, page_stack_close_menus);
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
        begin_game(flow, 1, choice.value, ORIGIN_CAMPAIGN);
        break;
    case CHOICE_PRACTISE:
        begin_game(flow, choice.subject, choice.value, ORIGIN_PRACTICE);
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
        if (endless_descend(&flow->mode.tally.playthrough, services, choice.subject)) {
            flow_enter_play(flow, &flow->mode.tally.playthrough);
        }
        break;
    case CHOICE_SAVE:
        if (playthrough_save(mode_playthrough(&flow->mode), services, choice.subject)) {
            close_pages(flow, page_stack_close_menus);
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
        close_pages(flow, page_stack_close_menus);
        break;
    case CHOICE_RESTART:
        flow_restart(flow, choice);
        break;
    case CHOICE_EDIT:
        flow_go_to_editor(flow, choice);
        break;
    case CHOICE_GO_ON:
        leave_tally(flow, &flow->mode.tally);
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
    build_page(flow);
}

void flow_edit(struct flow *flow, const struct user_input *event, int control) {
    struct services *services = flow->services;
    enum editor_wish wish = editing_press(&flow->editing, services, event, control);
    struct playthrough game;
    if (wish == WISH_QUIT) {
        flow_choose(flow, (struct choice){.kind = CHOICE_QUIT});
    } else if (wish == WISH_PLAY && editing_play(&flow->editing, services, &game)) {
        flow_enter_play(flow, &game);
    }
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
        build_page(flow);
    } else if (action == ACTION_EDIT) {
        flow_choose(flow, (struct choice){.kind = CHOICE_EDIT});
    } else if ((action == ACTION_QUICK_SAVE || action == ACTION_QUICK_LOAD) &&
               playthrough != NULL && playthrough->is_endless) {
        notices_remark(&flow->services->notices, "A run has one life. Quitting keeps it");
    } else if (action == ACTION_QUICK_SAVE && playthrough != NULL) {
        playthrough_save(playthrough, flow->services, SLOT_QUICK + playthrough->mark.origin);
        build_page(flow);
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
        flow_open_page(flow, flow->mode.play.playthrough.is_endless ? run_over_page : death_page);
        sound_play_in_menu(flow->services->sound, SOUND_GAME_OVER);
    } else if (outcome == OUTCOME_FINISHED) {
        flow_enter_tally(flow, &flow->mode.play);
    }
    build_page(flow);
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
    build_page(flow); /* An open page may point into the level that has gone. */
    return true;
}
