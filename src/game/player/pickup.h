/* Taking what lies on the floor. */
#pragma once

#include "game/game.h"

/* The player takes the pick-up if it is within reach and of use. */
void pickup_offer(struct game *game, struct entity *pickup);
