/* Where the player meets the level's mechanisms: doors, push walls, lamps and the exit. */
#pragma once

#include "game/game.h"

/* Works whatever is just ahead of the player. */
void use_ahead(struct game *game);

/* Moves doors and walls, and notices when the player stands on a secret floor or the exit. */
void use_tick_mechanisms(struct game *game);
