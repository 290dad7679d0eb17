/* Which weapon the autopilot takes to an enemy. */
#pragma once

#include "game/game.h"

const struct weapon_def *weapon_choose(const struct game *game, const struct entity *target);
