#include "app/flow/endless.h"

#include "app/endless/endless_play.h"
#include "app/flow/modes.h"
#include "app/pages/endless_pages.h"

bool flow_begin_run(struct flow *flow, struct choice choice) {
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
    flow_enter_play(flow, &playthrough);
    services_explain_controls(services);
    return true;
}

bool flow_continue_run(struct flow *flow) {
    struct playthrough playthrough;
    if (!endless_continue(&playthrough, flow->services)) {
        return false;
    }
    flow_enter_play(flow, &playthrough);
    notices_remark(&flow->services->notices, "Run continued");
    return true;
}

void flow_enter_endless(struct flow *flow, const struct options *options) {
    struct runs *runs = &flow->services->profile.runs;
    struct choice choice = choice_of_run(options->endless.seed, options->start.game.difficulty);
    runs_refresh(runs);
    bool is_other_seed =
        runs_have_kept(runs) && options->endless.has_seed && choice.seed != runs->kept.run.seed;
    if (is_other_seed ||
        !(runs_have_kept(runs) ? flow_continue_run(flow) : flow_begin_run(flow, choice))) {
        flow_enter_title(flow, NULL, options->start.game.difficulty);
    }
    if (is_other_seed) {
        flow_begin_run(flow, choice);
    }
}
