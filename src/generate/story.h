/* The parts of a floor's text that are words and events rather than cells. */
#pragma once

#include "generate/sketch.h"

/* A comment that gives the plan, then the name, the briefing and the other settings. */
void story_write_head(struct sketch *sketch, FILE *stream);

/* The lines of [events], with `rise` added to every height. */
void story_write_events(struct sketch *sketch, fixed rise, FILE *stream);

/* Such as "pump room". */
struct expansion story_room_name(struct sketch *sketch, int room);
