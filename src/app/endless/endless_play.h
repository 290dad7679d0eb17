/* The playthrough of an endless run. Each function tells the player of a failure, and then has
 * changed nothing. */
#pragma once

#include "app/modes/playthrough.h"

bool endless_begin(struct playthrough *playthrough, struct services *services, uint32_t seed,
                   enum difficulty difficulty);

/* The run that was kept last. It may be at a floor's exit. */
bool endless_continue(struct playthrough *playthrough, struct services *services);

/* From the exit to the next floor, with that one of the upgrades on offer. */
bool endless_descend(struct playthrough *playthrough, struct services *services, int offer);

/* In the very tick of a death or of reaching the exit, so that no way of quitting undoes either. */
void endless_record_outcome(struct playthrough *playthrough, struct services *services);
