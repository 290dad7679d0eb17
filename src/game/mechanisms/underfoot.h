/* What the floor under the player does: secrets, triggers, teleporters and the exit. */
#pragma once

#include "game/game.h"

void underfoot_tick(struct game *game);
