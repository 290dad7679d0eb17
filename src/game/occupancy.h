/* Which solid entity holds each cell. One holds the cell that it stands in, and an enemy also the
 * one that it is walking to. That keeps enemies apart without testing any pair of bodies. */
#pragma once

#include "game/entity.h"

enum {
    MAX_NEAR_ENTITIES = 9
};

/* Takes or gives up the entity's one or two cells, which lie in the map. */
void entity_hold_cells(struct game *game, const struct entity *entity, bool holds);

/* NULL for a free cell; any coordinates will do. A level or a spawn can put several in one cell,
 * and this is then the last of them in the pool. */
struct entity *entity_in_cell(const struct game *game, int x, int y);

/* Only one that never moves, such as scenery. */
struct entity *entity_fixed_in_cell(const struct game *game, int x, int y);

/* Those that hold the nine cells round a point; a walker may be listed twice. */
int entities_near(const struct game *game, struct point3 point,
                  struct entity *near[MAX_NEAR_ENTITIES]);
