#include "app/flow/leaving.h"

#include "app/flow/entering.h"
#include "app/pages/questions.h"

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

bool flow_save_before(struct flow *flow, struct choice choice, enum save_kind kind) {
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

void flow_quit(struct flow *flow, struct choice choice) {
    if (!flow_save_before(flow, choice, SAVE_AUTO)) {
        return;
    }
    bool has_warned = flow->has_lost_level;
    flow->has_lost_level = !editing_rescue(&flow->editing, flow->services);
    flow->has_quit = has_warned || !flow->has_lost_level;
    if (!flow->has_quit) {
        notices_remark(&flow->services->notices, "The level is not saved. Quit again to lose it");
    }
}

void flow_go_to_title(struct flow *flow, struct choice choice) {
    if (flow_save_before(flow, choice, SAVE_AUTO)) {
        flow_enter_title(flow, mode_pack(&flow->mode),
                         mode_playthrough(&flow->mode)->loaded->game->difficulty);
    }
}

void flow_restart(struct flow *flow, struct choice choice) {
    struct playthrough *playthrough = mode_playthrough(&flow->mode);
    if (flow_save_before(flow, choice, SAVE_ABANDONED) &&
        playthrough_restart(playthrough, flow->services)) {
        flow_enter_play(flow, playthrough);
    }
}

void flow_play_pending(struct flow *flow, struct choice choice) {
    const struct playthrough *left = mode_playthrough(&flow->mode);
    bool is_abandoned = left != NULL && series_is_same(playthrough_series(left),
                                                       playthrough_series(&flow->pending));
    if (flow_save_before(flow, choice, is_abandoned ? SAVE_ABANDONED : SAVE_AUTO)) {
        playthrough_keep_deaths(&flow->pending, left);
        flow_enter_loaded_game(flow, &flow->pending);
        notices_remark(&flow->services->notices, "Game loaded");
    }
}

void flow_load(struct flow *flow, const struct file_name *save) {
    struct playthrough loaded;
    if (playthrough_load(&loaded, flow->services, save, mode_pack(&flow->mode))) {
        playthrough_destroy(&flow->pending);
        flow->pending = loaded;
        flow_play_pending(flow, (struct choice){.kind = CHOICE_PLAY_PENDING});
    }
}
