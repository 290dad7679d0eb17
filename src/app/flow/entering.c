#include "app/flow/entering.h"

#include "app/flow/pages.h"
#include "app/pages/questions.h"
#include "app/pages/title_page.h"

void flow_enter(struct flow *flow, struct mode mode) {
    mode_end(&flow->mode);
    playthrough_destroy(&flow->pending);
    page_stack_clear(&flow->pages);
    flow->mode = mode;
    flow->ticker.is_running = false;
}

bool flow_enter_title_of(struct flow *flow, const char *path, enum difficulty difficulty) {
    struct error error;
    struct pack *pack = pack_open(path, &error);
    if (pack == NULL) {
        notices_report(&flow->services->notices, &error);
    }
    if (pack == NULL && path != NULL) {
        return false;
    }
    flow_enter(
        flow, (struct mode){IN_TITLE, .title = title_mode_begin(flow->services, pack, difficulty)});
    flow_open_page(flow, title_page);
    return true;
}

void flow_enter_title(struct flow *flow, const struct pack *pack, enum difficulty difficulty) {
    if (pack == NULL || !flow_enter_title_of(flow, pack_path(pack), difficulty)) {
        flow_enter_title_of(flow, NULL, difficulty);
    }
}

void flow_enter_play(struct flow *flow, struct playthrough *playthrough) {
    struct play_mode play = play_mode_begin(playthrough_take(playthrough), flow->services);
    flow_enter(flow, (struct mode){IN_PLAY, .play = play});
}

void flow_enter_loaded_game(struct flow *flow, struct playthrough *playthrough) {
    bool file_has_changed = playthrough->loaded->file_has_changed;
    flow_enter_play(flow, playthrough);
    if (file_has_changed) {
        page_stack_open(&flow->pages,
                        (struct choice){CHOICE_RELOAD, .page = changed_level_question});
    }
}

void flow_enter_tally(struct flow *flow, struct play_mode *play) {
    page_builder *page = play_mode_pages(play)->tally;
    struct tally_mode tally = {.playthrough = playthrough_take(&play->playthrough),
                               .tally = play->tally};
    flow_enter(flow, (struct mode){IN_TALLY, .tally = tally});
    flow_open_page(flow, page);
}
