#include "world/light/side.h"

bool spot_sees(const struct world *world, const struct spot *spot, struct point3 target) {
    const struct cell_kind *kind = world_kind_at(world, spot->x, spot->y);
    struct point3 from = spot_in_air(kind, spot);
    fixed *through = kind->axis == AXIS_X ? &from.x : &from.y;
    if (kind->shape == CELL_DOOR && (*through & FIXED_FRACTION_MASK) == FIXED_HALF) {
        fixed towards = kind->axis == AXIS_X ? target.x : target.y;
        *through += towards < *through ? SPOT_INSET : -SPOT_INSET;
    }
    return sight_is_clear(world, from, target);
}
