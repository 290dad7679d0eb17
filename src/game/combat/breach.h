/* Cracked walls coming down. */
#pragma once

#include "game/game.h"

/* Brings down the cracked wall in a cell, hurting nobody. The caller makes the sound. False if
 * there is none. */
bool breach_wall(struct game *game, int x, int y);

/* Those round a blast. The bricks hurt and stun the enemies beside them. */
void breach_walls_round(struct game *game, struct point3 at);

void breach_tick(struct game *game);
