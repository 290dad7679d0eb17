/* The bodies in a sector that moves. What is solid can stop it; everything is carried. */
#pragma once

#include "game/game.h"

/* Whether the player and every solid thing in the sector still have room. */
bool riders_fit(const struct game *game, sector_id id);
bool riders_include_caught_player(const struct game *game, sector_id id);

/* Strikes those that have none. */
void riders_crush(struct game *game, sector_id id);

/* Eases the player towards the middle of their cell, and so out from under an edge. */
void riders_nudge_player(struct game *game);

/* Once the sectors have moved: brings every body back to its floor, and under its ceiling. */
void riders_follow(struct game *game);
