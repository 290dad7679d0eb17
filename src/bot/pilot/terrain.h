/* The ground as the autopilot sees it between the middles of cells. */
#pragma once

#include "bot/moves.h"

/* The height that the player would stand at, once any wall there is gone. */
static inline fixed terrain_floor_z(const struct game *game, int x, int y) {
    return cleared_kind_at(game, x, y)->floor_z;
}

/* Whether one can simply walk in from height `z`: no door, drop, hazard, low ceiling, scenery or
 * mechanism that would take one elsewhere. */
bool terrain_is_plain_cell(const struct game *game, int x, int y, fixed z);

/* Whether it is a floor that one can stay on unhurt. */
bool terrain_is_safe(const struct world *world, const struct cell_kind *kind);

/* Whether the player can walk straight there over such cells, with room to spare. */
bool terrain_is_plain_line(const struct game *game, struct point3 to);

/* Where to cross a cell on the way between two points: its middle, or beside its scenery. */
struct point3 terrain_passing_point(const struct game *game, int x, int y, struct point3 from,
                                    struct point3 to);

/* Scenery that cannot be destroyed does not block sight, but it does stop shots. */
bool terrain_scenery_stops_shot(const struct game *game, struct point3 eye, struct point3 mark);
