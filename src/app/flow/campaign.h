/* The ways into a pack's levels, and on through them. The campaign is the built-in pack. */
#pragma once

#include "app/flow/state.h"

/* For a pack that the command line names, whose first level this takes. It is begun at once,
 * unless its title has something to offer: a logo, or a game to continue. */
void flow_start_in_pack(struct flow *flow, struct loaded_level *first);

/* Level `number` of the present mode's pack. */
void flow_begin_game(struct flow *flow, int number, enum difficulty difficulty, enum origin origin);

/* For the next level, the ending or the title. */
void flow_leave_tally(struct flow *flow);
