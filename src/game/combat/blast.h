/* Explosions. */
#pragma once

#include "game/game.h"

/* An enemy's blast spares its own kind, and cracked walls. */
void blast_set_off(struct game *game, const struct blast *blast, struct point3 at,
                   struct shooter shooter);
