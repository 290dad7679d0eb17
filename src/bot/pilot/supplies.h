/* How much the autopilot wants each pick-up. */
#pragma once

#include "bot/pilot/router.h"

enum {
    ANY_DISTANCE = NOT_A_GOAL / CELL_COST / 2,
    LOW_HEALTH = 45,
};

/* How many cells it is worth going for an entity. */
int supplies_detour(const struct game *game, const struct entity *entity);
