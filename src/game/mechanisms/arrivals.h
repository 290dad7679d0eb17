/* Things that events bring into a game. */
#pragma once

#include "game/game.h"

/* Has the things with a tag arrive, each as soon as its cell is free. */
void arrivals_call(struct game *game, tag_id tag);
void arrivals_tick(struct game *game);

bool arrivals_include_boss(const struct game *game);
