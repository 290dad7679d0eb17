#include "app/flow/campaign.h"

#include "app/flow/entering.h"
#include "app/flow/leaving.h"
#include "app/flow/pages.h"
#include "app/pages/ending_pages.h"

void flow_start_in_pack(struct flow *flow, struct loaded_level *first) {
    const struct pack *pack = loaded_level_pack(first);
    if (pack->manifest.texts[PACK_LOGO][0] != '\0' ||
        save_list_to_continue(saves_list(&flow->services->profile.saves),
                              (struct series){ORIGIN_CAMPAIGN, pack->id}) != NULL) {
        flow_enter_title(flow, pack, first->game->difficulty);
        loaded_level_destroy(first);
    } else {
        struct playthrough playthrough = playthrough_of(first, ORIGIN_CAMPAIGN);
        flow_enter_play(flow, &playthrough);
        play_mode_explain_controls(&flow->mode.play, flow->services);
    }
}

void flow_begin_game(struct flow *flow, int number, enum difficulty difficulty,
                     enum origin origin) {
    struct playthrough playthrough;
    const struct pack *pack = mode_pack(&flow->mode);
    struct level_source source = {.number = number, .path = pack != NULL ? pack_path(pack) : NULL};
    if (playthrough_begin(&playthrough, flow->services, source, difficulty, origin)) {
        playthrough_checkpoint(&playthrough, flow->services);
        flow_enter_play(flow, &playthrough);
        play_mode_explain_controls(&flow->mode.play, flow->services);
    }
}

void flow_leave_tally(struct flow *flow) {
    struct tally_mode *tally = &flow->mode.tally;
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
