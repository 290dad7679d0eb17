#include "bot/long_jump.h"

#define SAMPLE_SPACING FIXED(1, 8)

bool long_jump_can_start(const struct game *game, int x, int y) {
    const struct cell_kind *from = cleared_kind_at(game, x, y);
    for (int course = 0; course < COURSE_COUNT; course++) {
        const struct cell_kind *next =
            world_kind_at(&game->world, x + course_dx(course), y + course_dy(course));
        if (next->shape == CELL_OPEN &&
            (next->floor_z != from->floor_z || next->can_move || from->can_move)) {
            return true;
        }
    }
    return false;
}

/* How high a floor can still be landed on, across a gap that wide. The body overhangs both edges,
 * jumps as late as it may, and scrambles up a step. */
static fixed highest_landing(fixed gap) {
    int ticks = int_max(gap - 2 * PLAYER_RADIUS, 0) / RUN_SPEED - COYOTE_TICKS;
    int ticks_to_top = JUMP_SPEED / PLAYER_GRAVITY;
    fixed top = JUMP_SPEED * ticks_to_top / 2;
    int falling = int_max(ticks - ticks_to_top, 0);
    return int_min(top - PLAYER_GRAVITY * falling * falling / 2 + STEP_WALKED, top);
}

static bool can_fly_into(const struct game *game, struct cell_position from, int x, int y,
                         fixed landing_z) {
    const struct cell_kind *kind = world_kind_at(&game->world, x, y);
    bool is_start = x == from.x && y == from.y;
    if (is_start || kind->shape != CELL_OPEN) {
        return is_start;
    }
    fixed start_z = cleared_kind_at(game, from.x, from.y)->floor_z;
    fixed gap = fixed_hypot(fixed_from_int(int_max(abs(x - from.x) - 1, 0)),
                            fixed_from_int(int_max(abs(y - from.y) - 1, 0)));
    fixed highest = start_z + highest_landing(gap);
    fixed feet_z = int_max(int_max(kind->floor_z, int_min(start_z, highest - STEP_WALKED)),
                           landing_z - STEP_WALKED);
    return kind->floor_z <= highest && cell_kind_ceiling_z(kind) >= feet_z + PLAYER_CROUCHED_HEIGHT;
}

bool long_jump_is_possible(const struct game *game, struct cell_position from,
                           struct cell_position to) {
    fixed landing_z = world_kind_at(&game->world, to.x, to.y)->floor_z;
    if (!can_fly_into(game, from, to.x, to.y, landing_z)) {
        return false;
    }
    struct point3 start = {cell_centre(from.x), cell_centre(from.y), 0},
                  end = {cell_centre(to.x), cell_centre(to.y), 0};
    int samples = point_distance(start, end) / SAMPLE_SPACING + 1, x = from.x, y = from.y;
    for (int i = 1; i <= samples; i++) {
        struct point3 at = point_lerp(start, end, FIXED(i, samples));
        int next_x = fixed_floor(at.x), next_y = fixed_floor(at.y);
        /* Nobody slips between two corners that touch. */
        if ((next_x != x || next_y != y) && !(can_fly_into(game, from, next_x, next_y, landing_z) &&
                                              (can_fly_into(game, from, next_x, y, landing_z) ||
                                               can_fly_into(game, from, x, next_y, landing_z)))) {
            return false;
        }
        x = next_x;
        y = next_y;
    }
    return true;
}
