/* Straight lines through the world, for sight and shots. They stop at whatever is drawn solid, and
 * pass through grates, and over walls and roofs under the sky. */
#pragma once

#include "world/world.h"

struct point3 {
    fixed x, y, z;
};

enum sight_surface {
    SIGHT_HIT_WALL,  /* a wall or push wall */
    SIGHT_HIT_RISER, /* the side of a step, lintel or roof */
    SIGHT_HIT_DOOR,
    SIGHT_HIT_FLOOR, /* or the top of a wall or roof */
    SIGHT_HIT_CEILING,
};

struct sight_hit {
    enum sight_surface surface;
    int cell_x, cell_y;  /* the cell that the surface belongs to, which may be off the map */
    struct point3 point; /* just short of the surface */
    fixed fraction;      /* of the way from `from` to `to` */
};

/* True, filling in any `hit`, if something lies between the points. They are at most 2,048 tiles
 * apart along each axis. The cost is in proportion to the cells crossed. */
bool sight_find_hit(const struct world *world, struct point3 from, struct point3 to,
                    struct sight_hit *hit);

static inline bool sight_is_clear(const struct world *world, struct point3 from, struct point3 to) {
    return !sight_find_hit(world, from, to, NULL);
}
