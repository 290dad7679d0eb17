#include "bot/control_reach.h"

#include "game/mechanisms/controls.h"

const struct move_offset control_offsets[CONTROL_OFFSET_COUNT] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0},
                                                                  {0, -2}, {2, 0}, {0, 2}, {-2, 0}};

bool control_is_within_reach(const struct game *game, int index, int x, int y) {
    const struct placed_control *control = &game->world.level->controls[index];
    const struct cell_kind *kind = cleared_kind_at(game, x, y);
    int dx = control->x - x, dy = control->y - y;
    if (kind->shape == CELL_WALL) {
        return false;
    }
    struct point3 feet = {cell_centre(x), cell_centre(y), kind->floor_z};
    bool is_low = cell_kind_ceiling_z(kind) - kind->floor_z < PLAYER_HEIGHT;
    return control_find(game, feet, is_low ? PLAYER_CROUCHED_EYE_HEIGHT : PLAYER_EYE_HEIGHT,
                        angle_of(fixed_from_int(dx), fixed_from_int(dy))) == index;
}
