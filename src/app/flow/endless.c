#include "app/flow/endless.h"

#include "app/endless/endless_play.h"
#include "app/flow/entering.h"
#include "app/pages/endless_start_pages.h"

/* False if it has failed, or the player is now being asked. */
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
        runs_end_kept(runs);
    }
    flow_enter_play(flow, &playthrough);
    play_mode_explain_controls(&flow->mode.play, services);
    return true;
}

void flow_begin_run(struct flow *flow, struct choice choice) {
    if (begin_run(flow, choice)) {
        playthrough_checkpoint(mode_playthrough(&flow->mode), flow->services);
    }
}

bool flow_continue_run(struct flow *flow) {
    struct playthrough playthrough;
    if (!endless_continue(&playthrough, flow->services)) {
        return false;
    }
    const struct loaded_level *floor = playthrough.loaded;
    notices_remark(&flow->services->notices, "Run continued: floor %d, on %s",
                   run_depth(&floor->run), difficulty_name(floor->game->difficulty));
    flow_enter_play(flow, &playthrough);
    return true;
}

/* A new run is not kept yet, since the console may still fail to open. */
void flow_start_in_run(struct flow *flow) {
    const struct options *options = flow->services->options;
    struct runs *runs = &flow->services->profile.runs;
    struct choice choice = choice_of_run(options->endless.seed, options->start.game.difficulty);
    runs_refresh(runs);
    bool has_kept = runs_have_kept(runs);
    if (has_kept && options->endless.has_seed && choice.seed != runs->kept.run.seed) {
        flow_enter_title(flow, NULL, choice.value);
        begin_run(flow, choice);
    } else if (!(has_kept ? flow_continue_run(flow) : begin_run(flow, choice))) {
        flow_enter_title(flow, NULL, choice.value);
    }
}

void flow_descend(struct flow *flow, int offer) {
    struct playthrough *playthrough = &flow->mode.tally.playthrough;
    if (endless_descend(playthrough, flow->services, offer)) {
        flow_enter_play(flow, playthrough);
    }
}
