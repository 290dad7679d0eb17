/* Where the player works the level by hand: doors, push walls, lamps, switches and terminals. */
#pragma once

#include "game/game.h"

/* Works whatever is just ahead of the player. */
void use_ahead(struct game *game);
