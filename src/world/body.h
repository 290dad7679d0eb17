/* Moving a solid body through the world. Gravity, and other bodies, are the caller's business. */
#pragma once

#include "level/dimensions.h"
#include "world/world.h"

/* An upright box: `radius` either side of (x, y), from `z` up by `height`. */
struct body {
    fixed x, y, z;
    fixed radius; /* above 0 and under half a tile */
    fixed height;
};

struct headroom {
    fixed floor_z;   /* the highest floor that the body touches */
    fixed ceiling_z; /* the lowest ceiling; SKY_Z under the sky */
};

struct headroom body_headroom(const struct world *world, const struct body *body);

/* Whether it is clear of walls, leaves, floors and ceilings just where it is. */
bool body_fits(const struct world *world, const struct body *body);

enum {
    BODY_BLOCKED_X = 1 << AXIS_X,
    BODY_BLOCKED_Y = 1 << AXIS_Y,
};

/* Moves any distance, sliding along walls and round corners, and raising `z` onto floors up to
 * `step_up` above where it was. It never lowers `z`. A body that fitted still fits, and one that
 * overlapped a wall is first moved into its own cell. Returns the BODY_BLOCKED_ bits of the axes
 * along which it was stopped; rounding a corner is not a stop. */
unsigned body_move(const struct world *world, struct body *body, fixed dx, fixed dy, fixed step_up);

static inline bool body_touches_cell(const struct body *body, int x, int y) {
    return body->x + body->radius > fixed_from_int(x) &&
           body->x - body->radius < fixed_from_int(x + 1) &&
           body->y + body->radius > fixed_from_int(y) &&
           body->y - body->radius < fixed_from_int(y + 1);
}
