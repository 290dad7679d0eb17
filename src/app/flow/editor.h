/* The ways into the editor, and from there into play. */
#pragma once

#include "app/flow/state.h"

/* For --edit. It takes `loaded`; with NULL, it opens the file that the options name. */
bool flow_start_in_editor(struct flow *flow, struct loaded_level *loaded, struct error *error);

/* The game is saved first, unless it was only a try of the editor's level. */
void flow_go_to_editor(struct flow *flow, struct choice choice);

void flow_try_level(struct flow *flow);
