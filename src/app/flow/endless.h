/* The ways into an endless run, and on through its floors. */
#pragma once

#include "app/flow/state.h"

/* For --endless. The command that began a run also leads back to it. Another seed is asked about at
 * the title. */
void flow_start_in_run(struct flow *flow);

/* It asks first if that would end the kept run. */
void flow_begin_run(struct flow *flow, struct choice choice);

/* False if the mode is still what it was. */
bool flow_continue_run(struct flow *flow);

/* From a floor's tally, with that one of the upgrades on offer. */
void flow_descend(struct flow *flow, int offer);
