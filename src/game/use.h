/* Where the player meets the level's mechanisms: doors, push walls and the exit. */
#pragma once

#include "game/game.h"

/* Works whatever is just ahead of the player. */
void use_ahead(struct game *game);

/* Moves doors and walls, and ends the level if the player stands on its exit. */
void use_tick_mechanisms(struct game *game);
