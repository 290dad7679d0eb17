/* From the title through the levels to the ending: carries out choices, and alone changes the mode
 * and the open pages. A step that fails tells the player, and leaves things as they were. */
#pragma once

#include "app/flow/state.h"

/* Starts where the options say. It takes `loaded`: the level that they name, which is started
 * unless it is to be edited, or NULL. Call flow_end() whatever the result. */
bool flow_start(struct flow *flow, struct services *services, struct loaded_level *loaded,
                struct error *error);
void flow_end(struct flow *flow);

void flow_choose(struct flow *flow, struct choice choice);

/* For a press that no page has used. */
void flow_act(struct flow *flow, enum player_action action);

/* Runs the ticks that are due, and says whether there were any. */
bool flow_advance(struct flow *flow, int64_t now_ns);

/* Reloads a level file that has been edited. True if it tried. */
bool flow_follow_edits(struct flow *flow, int64_t now_ns);

static inline bool flow_is_moving(const struct flow *flow) {
    return mode_is_moving(&flow->mode, flow->pages.depth);
}
