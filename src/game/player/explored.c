#include "game/player/explored.h"

#define EXPLORE_FIELD ANGLE_DEGREES(110)

enum {
    RAYS_PER_TICK = 4,
    RAY_COUNT = RAYS_PER_TICK * EXPLORE_SWEEP_TICKS,
    EXPLORE_RANGE = 20, /* tiles */
};

bool game_has_seen(const struct game *game, int x, int y) {
    int cell = y * game->world.grid.width + x;
    return grid_contains(&game->world.grid, x, y) && game->seen[cell / 32] >> cell % 32 & 1;
}

static void mark_seen(struct game *game, int x, int y) {
    if (grid_contains(&game->world.grid, x, y)) {
        int cell = y * game->world.grid.width + x;
        game->seen[cell / 32] |= 1U << cell % 32;
    }
}

static void look_along(struct game *game, angle heading) {
    struct point3 eye = player_eye(&game->player);
    struct point3 end = point_along(eye, (struct aim){heading, 0}, fixed_from_int(EXPLORE_RANGE));
    struct sight_hit hit;
    if (sight_find_hit(&game->world, eye, end, &hit)) {
        mark_seen(game, hit.cell_x, hit.cell_y);
    } else {
        hit.fraction = FIXED_ONE;
    }
    for (fixed along = 0; along < hit.fraction; along += FIXED(1, 2 * EXPLORE_RANGE)) {
        struct point3 point = point_lerp(eye, end, along);
        mark_seen(game, fixed_floor(point.x), fixed_floor(point.y));
    }
}

void explored_look(struct game *game, uint32_t tick) {
    const struct pose *pose = &game->player.pose;
    /* 13 is odd, so this visits every offset, and far apart, so that a glance takes in it all. */
    uint32_t first = tick * 13 % EXPLORE_SWEEP_TICKS;
    for (uint32_t ray = first; ray < RAY_COUNT; ray += EXPLORE_SWEEP_TICKS) {
        look_along(game, pose->heading - EXPLORE_FIELD / 2 + EXPLORE_FIELD / RAY_COUNT * ray);
    }
    int course = (int)(tick % COURSE_COUNT);
    mark_seen(game, fixed_floor(pose->x) + course_dx(course),
              fixed_floor(pose->y) + course_dy(course));
}
