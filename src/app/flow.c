#include "app/flow.h"

#include "app/endless/endless_play.h"
#include "app/pages/ending_pages.h"
#include "app/pages/endless_pages.h"
#include "app/pages/main_pages.h"
#include "app/pages/option_pages.h"
#include "app/pages/pad_pages.h"
#include "app/pages/questions.h"
#include "app/pages/run_pages.h"
#include "app/pages/start_pages.h"
#include "app/setting_changes.h"
#include "app/store/save_text.h"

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

static void open_page(struct flow *flow, page_builder *page) {
    page_stack_open(&flow->pages, (struct choice){.page = page});
}

/* Changing mode. */

static void enter(struct flow *flow, struct mode mode) {
    mode_end(&flow->mode);
    playthrough_destroy(&flow->pending);
    page_stack_clear(&flow->pages);
    flow->mode = mode;
    flow->ticker.is_running = false;
}

/* Of the pack at `path`, which may be the present mode's; NULL is the built-in one. */
static bool enter_title_of(struct flow *flow, const char *path, enum difficulty difficulty) {
    struct error error;
    struct pack *pack = pack_open(path, &error);
    if (pack == NULL) {
        notices_report(&flow->services->notices, &error);
    }
    if (pack == NULL && path != NULL) {
        return false;
    }
    enter(flow,
          (struct mode){IN_TITLE, .title = title_mode_begin(flow->services, pack, difficulty)});
    open_page(flow, title_page);
    return true;
}

/* That of `pack`, if there is one and it still opens. */
static void enter_title(struct flow *flow, const struct pack *pack, enum difficulty difficulty) {
    if (pack == NULL || !enter_title_of(flow, pack_path(pack), difficulty)) {
        enter_title_of(flow, NULL, difficulty);
    }
}

/* Takes the playthrough, which may be the present mode's. */
static void enter_play(struct flow *flow, struct playthrough *playthrough) {
    struct play_mode play = play_mode_begin(playthrough_take(playthrough), flow->services);
    enter(flow, (struct mode){IN_PLAY, .play = play});
}

static void enter_loaded_game(struct flow *flow, struct playthrough *playthrough) {
    bool file_has_changed = playthrough->loaded->file_has_changed;
    enter_play(flow, playthrough);
    if (file_has_changed) {
        page_stack_open(&flow->pages,
                        (struct choice){CHOICE_RELOAD, .page = changed_level_question});
    }
}

static void enter_tally(struct flow *flow, struct play_mode *play) {
    struct tally_mode tally = {.playthrough = playthrough_take(&play->playthrough),
                               .tally = play->tally};
    enter(flow, (struct mode){IN_TALLY, .tally = tally});
    open_page(flow, tally.playthrough.is_endless ? floor_tally_page : tally_page);
}

/* A pack that is named with no more said is begun at once, unless its title has something to
 * offer: a logo, or a game to continue. */
static void enter_pack(struct flow *flow, struct loaded_level *first) {
    const struct pack *pack = loaded_level_pack(first);
    if (pack->manifest.texts[PACK_LOGO][0] != '\0' ||
        save_list_to_continue(saves_list(&flow->services->profile.saves),
                              (struct series){ORIGIN_CAMPAIGN, pack->id}) != NULL) {
        enter_title(flow, pack, first->game->difficulty);
        loaded_level_destroy(first);
    } else {
        struct playthrough playthrough = playthrough_of(first, ORIGIN_CAMPAIGN);
        enter_play(flow, &playthrough);
    }
}

static void explain_controls(struct services *services) {
    char line[128];
    snprintf(line, sizeof line, "Fire: %s   Use: %s   Menu and help: %s",
             services_control_name(services, ACTION_FIRE).text,
             services_control_name(services, ACTION_USE).text,
             services_control_name(services, ACTION_MENU).text);
    notices_advise(&services->notices, line);
}

/* Endless runs. */

static bool begin_run(struct flow *flow, struct choice choice) {
    struct services *services = flow->services;
    struct runs *runs = &services->profile.runs;
    struct playthrough playthrough;
    runs_refresh(runs);
    if (runs_have_kept(runs) && !choice.ends_kept_run) {
        choice.page = new_run_question;
        page_stack_open(&flow->pages, choice);
        return false;
    }
    if (!endless_begin(&playthrough, services, choice.seed, choice.value)) {
        return false;
    }
    if (runs_have_kept(runs)) {
        runs_end_kept(runs, services->profile.saves.keep_alive);
    }
    playthrough_checkpoint(&playthrough, services);
    enter_play(flow, &playthrough);
    explain_controls(services);
    return true;
}

static bool continue_run(struct flow *flow) {
    struct playthrough playthrough;
    if (!endless_continue(&playthrough, flow->services)) {
        return false;
    }
    enter_play(flow, &playthrough);
    notices_remark(&flow->services->notices, "Run continued");
    return true;
}

/* The command that began a run also leads back to it. Another seed is asked about at the title. */
static void enter_endless(struct flow *flow, const struct options *options) {
    struct runs *runs = &flow->services->profile.runs;
    struct choice choice = choice_of_run(options->endless.seed, options->start.game.difficulty);
    runs_refresh(runs);
    bool is_other_seed =
        runs_have_kept(runs) && options->endless.has_seed && choice.seed != runs->kept.run.seed;
    if (is_other_seed || !(runs_have_kept(runs) ? continue_run(flow) : begin_run(flow, choice))) {
        enter_title(flow, NULL, options->start.game.difficulty);
    }
    if (is_other_seed) {
        begin_run(flow, choice);
    }
}

void flow_begin(struct flow *flow, struct services *services, struct loaded_level *loaded) {
    const struct options *options = services->options;
    *flow = (struct flow){.services = services};
    if (options->endless.is_asked) {
        enter_endless(flow, options);
    } else if (loaded == NULL) {
        enter_title(flow, NULL, options->start.game.difficulty);
    } else if (options_name_whole_pack(options, loaded) && !options->start.pose.is_set) {
        enter_pack(flow, loaded);
    } else {
        struct playthrough playthrough =
            playthrough_of(loaded, loaded->source.number == 0 ? ORIGIN_FILE : ORIGIN_PRACTICE);
        enter_loaded_game(flow, &playthrough);
    }
    build_page(flow);
}

static void enter_editor(struct flow *flow, struct playthrough *from) {
    editing_enter(&flow->editing, flow->services, from);
    enter(flow, (struct mode){.kind = IN_EDITOR});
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

/* Leaving a game. */

static bool autosave(struct flow *flow, enum save_kind kind) {
    struct playthrough *playthrough = mode_playthrough(&flow->mode);
    return playthrough == NULL ||
           playthrough_autosave(playthrough, flow->services, kind, &flow->save_error);
}

static void give_up_saving(struct flow *flow, enum choice_kind leaving_by) {
    struct error problem = unsaved_game_problem(flow->save_error);
    notices_keep(&flow->services->notices, &problem);
    flow->has_lost_game |= leaving_by == CHOICE_QUIT || leaving_by == CHOICE_TITLE;
}

/* Every choice that leaves a game comes through here. False if the player is now being asked. */
static bool save_before(struct flow *flow, struct choice choice, enum save_kind kind) {
    if (choice.skips_autosave) {
        give_up_saving(flow, choice.kind);
        return true;
    }
    if (autosave(flow, kind)) {
        return true;
    }
    if (page_stack_top(&flow->pages) == unsaved_question) {
        notices_remark(&flow->services->notices, "Still not saved");
    }
    choice.page = unsaved_question;
    page_stack_open(&flow->pages, choice);
    return false;
}

void flow_force_quit(struct flow *flow) {
    if (!autosave(flow, SAVE_AUTO)) {
        give_up_saving(flow, CHOICE_QUIT);
    }
    flow->has_lost_level = !editing_rescue(&flow->editing, flow->services);
    flow->has_quit = true;
}

/* If the editor's work can be saved nowhere, it takes a second try to quit. */
static void quit(struct flow *flow, struct choice choice) {
    if (!save_before(flow, choice, SAVE_AUTO)) {
        return;
    }
    bool has_warned = flow->has_lost_level;
    flow->has_lost_level = !editing_rescue(&flow->editing, flow->services);
    flow->has_quit = has_warned || !flow->has_lost_level;
    if (!flow->has_quit) {
        notices_remark(&flow->services->notices, "The level is not saved. Quit again to lose it");
    }
}

/* A game that was only trying out the editor's level is not worth a save. */
static void edit(struct flow *flow, struct choice choice) {
    struct editing *editing = &flow->editing;
    struct playthrough *from = mode_playthrough(&flow->mode);
    bool is_open = from != NULL ? editing_is_of(editing, from->loaded) : editing->editor != NULL;
    struct error error;
    if (from != NULL && from->is_endless && from->loaded->game->outcome != OUTCOME_DEAD) {
        notices_remark(&flow->services->notices, "The editor would give this floor away");
        return;
    }
    if (!is_open && !save_before(flow, choice, SAVE_AUTO)) {
        return;
    }
    if (is_open || (from != NULL ? editing_open_level(editing, flow->services, from->loaded, &error)
                                 : editing_open_file(editing, flow->services, NULL, &error))) {
        enter_editor(flow, from);
    } else {
        notices_remark(&flow->services->notices, "Cannot edit: %s", error.text);
    }
}

static void go_to_title(struct flow *flow, struct choice choice) {
    if (save_before(flow, choice, SAVE_AUTO)) {
        enter_title(flow, mode_pack(&flow->mode),
                    mode_playthrough(&flow->mode)->loaded->game->difficulty);
    }
}

static void restart(struct flow *flow, struct choice choice) {
    struct playthrough *playthrough = mode_playthrough(&flow->mode);
    if (save_before(flow, choice, SAVE_ABANDONED) &&
        playthrough_restart(playthrough, flow->services)) {
        enter_play(flow, playthrough);
    }
}

/* A game of another series is only put aside, and is still the one to continue there. */
static void play_pending(struct flow *flow, struct choice choice) {
    const struct playthrough *left = mode_playthrough(&flow->mode);
    bool is_abandoned = left != NULL && series_is_same(playthrough_series(left),
                                                       playthrough_series(&flow->pending));
    if (save_before(flow, choice, is_abandoned ? SAVE_ABANDONED : SAVE_AUTO)) {
        playthrough_keep_deaths(&flow->pending, left);
        enter_loaded_game(flow, &flow->pending);
        notices_remark(&flow->services->notices, "Game loaded");
    }
}

/* The save is read first, since the autosave that follows may push it out of the history. */
static void load(struct flow *flow, const struct file_name *save) {
    struct playthrough loaded;
    if (playthrough_load(&loaded, flow->services, save, mode_pack(&flow->mode))) {
        playthrough_destroy(&flow->pending);
        flow->pending = loaded;
        play_pending(flow, (struct choice){.kind = CHOICE_PLAY_PENDING});
    }
}

/* The other choices. */

static void begin_game(struct flow *flow, int number, enum difficulty difficulty,
                       enum origin origin) {
    struct playthrough playthrough;
    const struct pack *pack = mode_pack(&flow->mode);
    struct level_source source = {.number = number, .path = pack != NULL ? pack_path(pack) : NULL};
    if (playthrough_begin(&playthrough, flow->services, source, difficulty, origin)) {
        playthrough_checkpoint(&playthrough, flow->services);
        enter_play(flow, &playthrough);
        explain_controls(flow->services);
    }
}

static void leave_tally(struct flow *flow, struct tally_mode *tally) {
    if (tally->playthrough.next_level != NULL) {
        playthrough_enter_next(&tally->playthrough);
        enter_play(flow, &tally->playthrough);
    } else if (tally_mode_ends_pack(tally)) {
        struct error error;
        if (!pack_picture_load(&tally->ending_picture, mode_pack(&flow->mode), PACK_ENDING_PICTURE,
                               &error)) {
            notices_report(&flow->services->notices, &error);
        }
        tally->shows_ending = true;
        page_stack_clear(&flow->pages);
        open_page(flow, ending_page);
    } else {
        go_to_title(flow, (struct choice){.kind = CHOICE_TITLE});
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
        open_page(flow, pad_setup_page);
        break;
    case CHOICE_SET_DIFFICULTY:
        flow->mode.title.difficulty = choice.value;
        break;
    case CHOICE_OPEN_PACK:
        enter_title_of(flow, services->packs.packs[choice.subject].path,
                       flow->mode.title.difficulty);
        break;
    case CHOICE_NEW_GAME:
        begin_game(flow, 1, choice.value, ORIGIN_CAMPAIGN);
        break;
    case CHOICE_PRACTISE:
        begin_game(flow, choice.subject, choice.value, ORIGIN_PRACTICE);
        break;
    case CHOICE_NEW_RUN:
        begin_run(flow, choice);
        break;
    case CHOICE_CONTINUE_RUN:
        continue_run(flow);
        break;
    case CHOICE_EDIT_SEED:
        seed_entry_edit(&flow->mode.title.seed_entry, choice.value);
        break;
    case CHOICE_DESCEND:
        if (endless_descend(&flow->mode.tally.playthrough, services, choice.subject)) {
            enter_play(flow, &flow->mode.tally.playthrough);
        }
        break;
    case CHOICE_SAVE:
        if (playthrough_save(mode_playthrough(&flow->mode), services, choice.subject)) {
            close_pages(flow, page_stack_close_menus);
        }
        break;
    case CHOICE_LOAD:
        load(flow, &choice.save);
        break;
    case CHOICE_PLAY_PENDING:
        play_pending(flow, choice);
        break;
    case CHOICE_RELOAD:
        playthrough_reload(mode_playthrough(&flow->mode), services);
        close_pages(flow, page_stack_close_menus);
        break;
    case CHOICE_RESTART:
        restart(flow, choice);
        break;
    case CHOICE_EDIT:
        edit(flow, choice);
        break;
    case CHOICE_GO_ON:
        leave_tally(flow, &flow->mode.tally);
        break;
    case CHOICE_TITLE:
        go_to_title(flow, choice);
        break;
    case CHOICE_QUIT:
        quit(flow, choice);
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
        enter_play(flow, &game);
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
        open_page(flow, flow->mode.play.playthrough.is_endless ? run_over_page : death_page);
        sound_play_in_menu(flow->services->sound, SOUND_GAME_OVER);
    } else if (outcome == OUTCOME_FINISHED) {
        enter_tally(flow, &flow->mode.play);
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
        enter_play(flow, playthrough);
    }
    build_page(flow); /* An open page may point into the level that has gone. */
    return true;
}
