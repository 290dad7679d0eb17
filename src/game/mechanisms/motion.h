/* Lifts, crushers, and floors and ceilings that events have set going. */
#pragma once

#include "game/game.h"

void motion_tick(struct game *game);

/* Call it after changing a sector's state. */
void motion_note_change(struct game *game, sector_id id);

/* Where a sector's sounds come from. */
struct point3 motion_nearest_point(const struct game *game, sector_id id);
