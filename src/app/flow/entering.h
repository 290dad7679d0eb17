/* Changing mode. Each function ends the present one, and closes its pages. */
#pragma once

#include "app/flow/state.h"

/* Takes the mode. */
void flow_enter(struct flow *flow, struct mode mode);

/* Of the pack at `path`, which may be the present mode's; NULL is the built-in one. */
bool flow_enter_title_of(struct flow *flow, const char *path, enum difficulty difficulty);

/* That of `pack`, if there is one and it still opens. */
void flow_enter_title(struct flow *flow, const struct pack *pack, enum difficulty difficulty);

/* Takes the playthrough, which may be the present mode's. */
void flow_enter_play(struct flow *flow, struct playthrough *playthrough);

void flow_enter_loaded_game(struct flow *flow, struct playthrough *playthrough);
void flow_enter_tally(struct flow *flow, struct play_mode *play);
