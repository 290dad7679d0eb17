/* The ways into an endless run. */
#pragma once

#include "app/flow/state.h"

/* It asks first if that would end the kept run. */
void flow_begin_run(struct flow *flow, struct choice choice);

/* False if the mode is still what it was. */
bool flow_continue_run(struct flow *flow);

/* The command that began a run also leads back to it. Another seed is asked about at the title. */
void flow_enter_endless(struct flow *flow, const struct options *options);
