/* Joins a native level's events and teleporters to the cells and things that they name. */
#pragma once

#include "level/format/builder.h"

/* Once the sectors are listed. Marks what can move, what opens only by an event and what is
 * spawned, and reports whatever names nothing or is named by nothing. */
void event_links_make(struct builder *builder);
