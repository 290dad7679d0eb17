/* Runs a level's events. Each is under way at most once: firing it again starts it afresh. */
#pragma once

#include "game/game.h"

/* It starts at the end of the tick. Accepts EVENT_NONE. */
void event_fire(struct game *game, event_id event);

/* Fires the event called "start", and sets its first lights already, for the first frame. */
void events_start(struct game *game);

/* Counts down the timer and the waits, and performs the actions that are due. */
void events_tick(struct game *game);

/* The next action of that type on a tag which an event under way has yet to perform, or NULL. */
const struct event_action *events_find_pending(const struct game *game, enum verb type, tag_id tag);
