/* The camera's shake. It moves the picture, and never the aim. */
#pragma once

#include "game/game.h"

/* `strength` is 1 for a blast close by. A stronger shake that is under way goes on. */
void shake_start(struct game *game, fixed strength);
void shake_from_blast(struct game *game, struct point3 at, fixed radius);
void shake_tick(struct game *game);
