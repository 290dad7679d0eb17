/* Which weapon the autopilot takes to an enemy. */
#pragma once

#include "game/combat/shot.h"

/* Whether a charge fired that way, or a little to either side, would hit nothing that is near. */
bool weapon_has_room_for_blast(const struct game *game, struct aim aim);

const struct weapon_def *weapon_choose(const struct game *game, const struct entity *target);
