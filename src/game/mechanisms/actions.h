/* What each action of an event does to a game. */
#pragma once

#include "game/game.h"

/* Any but waiting and firing, which are for events.c. */
void action_perform(struct game *game, const struct event_action *action);
