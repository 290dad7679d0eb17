/* The [events] of a native file. Each line is `NAME = ACTION, ACTION...`. */
#pragma once

#include "level/format/builder.h"

/* In the order of enum verb, then NULL. VERB_FIRE has no word: it is an event's name. */
extern const char *const verb_names[VERB_FIRE + 1];

/* The tags and events that it names are checked later; see event_links.h. */
void events_read_line(struct builder *builder, struct span line);
