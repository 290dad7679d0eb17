/* Where doors and push walls meet the game's bodies and things. */
#pragma once

#include "game/game.h"
#include "world/mover.h"

struct world_observer movers_observer(struct game *game);
