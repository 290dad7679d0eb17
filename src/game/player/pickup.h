/* Taking what lies on the floor. */
#pragma once

#include "game/game.h"

/* The player takes the pick-up if it is within reach and of use. */
void pickup_offer(struct game *game, struct entity *pickup);

/* Runs down the powers that pick-ups have given. */
void powers_tick(struct game *game);
