/* The ways into an endless run. Those that return false have not changed the mode. */
#pragma once

#include "app/flow/state.h"

bool flow_begin_run(struct flow *flow, struct choice choice);
bool flow_continue_run(struct flow *flow);

/* The command that began a run also leads back to it. Another seed is asked about at the title. */
void flow_enter_endless(struct flow *flow, const struct options *options);
