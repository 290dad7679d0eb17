/* The player's blows at arm's length. */
#pragma once

#include "game/game.h"

/* What a swing would strike now: the nearest thing ahead that can be hurt. NULL for nothing. */
struct entity *melee_find_victim(const struct game *game, const struct weapon_def *weapon);

void melee_swing(struct game *game, const struct weapon_def *weapon);
