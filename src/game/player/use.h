/* Where the player works the level by hand: doors, push walls, lamps, switches and terminals. */
#pragma once

#include "game/game.h"
#include "world/mover.h"

/* Works whatever is just ahead of the player. */
void use_ahead(struct game *game);

/* How doors and push walls learn of the game's bodies. */
struct world_observer use_observer(struct game *game);
