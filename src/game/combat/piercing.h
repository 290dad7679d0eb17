/* The player's piercing shots, which go through every body in line and through one wall or door. */
#pragma once

#include "game/game.h"

/* Whether such a shot would get from one point to the other. */
bool piercing_shot_reaches(const struct world *world, struct point3 from, struct point3 to);

/* From the player's eye. */
void piercing_shot_fire(struct game *game, struct aim aim, const struct weapon_def *weapon);
