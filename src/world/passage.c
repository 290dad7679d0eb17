#include "world/passage.h"

bool passage_is_open_between(const struct cell_kind *from, const struct cell_kind *to,
                             enum direction direction, const struct traveller *traveller) {
    bool is_usable_door = to->shape == CELL_DOOR && to->axis == direction_axis(direction) &&
                          traveller->opens_doors && cell_kind_yields_to(to, traveller->keys);
    if (to->shape != CELL_OPEN && !is_usable_door) {
        return false;
    }
    if (traveller->avoids_damage && to->damage > 0 && from->damage == 0) {
        return false;
    }
    fixed rise = to->floor_z - from->floor_z;
    fixed gap = int_min(cell_kind_ceiling_z(from), cell_kind_ceiling_z(to)) -
                int_max(from->floor_z, to->floor_z);
    return rise <= traveller->step_up && -rise <= traveller->step_down && gap >= traveller->height;
}

bool passage_is_open(const struct world *world, int x, int y, enum direction direction,
                     const struct traveller *traveller) {
    cell_code cell = world_cell(world, x + direction_dx(direction), y + direction_dy(direction));
    const struct cell_kind *to = world_kind(world, cell);
    struct traveller able = *traveller;
    if (world_door_gap(world, cell) == FIXED_ONE) {
        able.opens_doors = true;
        able.keys = key_bit(to->key);
    }
    return world_mover(world, cell, MOVER_WALL) == NULL &&
           passage_is_open_between(world_kind_at(world, x, y), to, direction, &able);
}
