/* Small sums on points, shared by the simulation and the autopilot. */
#pragma once

#include "game/command.h"
#include "world/sight.h"

#include <stdlib.h>

/* A constant speed, from tenths of a tile a second to tiles a tick. */
#define SPEED(tenths) FIXED(tenths, 10 * TICKS_PER_SECOND)

static inline fixed cell_centre(int coordinate) {
    return fixed_from_int(coordinate) + FIXED_HALF;
}

static inline int approach(int value, int goal, int step) {
    return value + int_clamp(goal - value, -step, step);
}

static inline void count_down(int *ticks) {
    *ticks -= *ticks > 0;
}

static inline const struct cell_kind *kind_under(const struct world *world, struct point3 at) {
    return world_kind_at(world, fixed_floor(at.x), fixed_floor(at.y));
}

/* The side of its cell that a line of sight has met. */
static inline enum direction face_hit(const struct sight_hit *hit) {
    fixed dx = hit->point.x - cell_centre(hit->cell_x),
          dy = hit->point.y - cell_centre(hit->cell_y);
    return abs(dx) > abs(dy) ? (dx > 0 ? EAST : WEST) : (dy > 0 ? SOUTH : NORTH);
}

/* These four ignore height. */
static inline int64_t point_distance_squared(struct point3 a, struct point3 b) {
    int64_t dx = b.x - a.x, dy = b.y - a.y;
    return dx * dx + dy * dy;
}

static inline bool point_is_within(struct point3 a, struct point3 b, fixed distance) {
    return point_distance_squared(a, b) < (int64_t)distance * distance;
}

static inline fixed point_distance(struct point3 a, struct point3 b) {
    return fixed_hypot(b.x - a.x, b.y - a.y);
}

static inline angle point_bearing(struct point3 from, struct point3 to) {
    return angle_of(to.x - from.x, to.y - from.y);
}

static inline fixed point_distance_3d(struct point3 a, struct point3 b) {
    return fixed_hypot(point_distance(a, b), b.z - a.z);
}

/* The size of the smaller turn between two headings. */
static inline angle angle_apart(angle a, angle b) {
    return a - b < ANGLE_HALF_TURN ? a - b : b - a;
}

/* A direction in space. */
struct aim {
    angle heading;
    fixed slope; /* tiles up for each tile along */
};

static inline struct aim aim_between(struct point3 from, struct point3 to) {
    fixed along = int_max(point_distance(from, to), FIXED(1, 8));
    fixed up = int_clamp(to.z - from.z, -4 * along, 4 * along);
    return (struct aim){point_bearing(from, to), fixed_div(up, along)};
}

static inline struct point3 point_along(struct point3 from, struct aim aim, fixed distance) {
    return (struct point3){from.x + fixed_mul(angle_dx(aim.heading), distance),
                           from.y + fixed_mul(angle_dy(aim.heading), distance),
                           from.z + fixed_mul(aim.slope, distance)};
}

static inline struct point3 point_lerp(struct point3 from, struct point3 to, fixed amount) {
    return (struct point3){fixed_lerp(from.x, to.x, amount), fixed_lerp(from.y, to.y, amount),
                           fixed_lerp(from.z, to.z, amount)};
}

/* That far along, or else three quarters of the way to whatever is in between. */
static inline struct point3 point_short_of_walls(const struct world *world, struct point3 from,
                                                 struct aim aim, fixed distance) {
    struct point3 end = point_along(from, aim, distance * 4 / 3);
    struct sight_hit hit;
    return point_lerp(from, sight_find_hit(world, from, end, &hit) ? hit.point : end, FIXED(3, 4));
}

/* A vector on the ground, as seen by someone facing along the unit vector (dx, dy). */
struct offset {
    fixed ahead, right;
};

static inline struct offset offset_facing(fixed x, fixed y, fixed dx, fixed dy) {
    return (struct offset){fixed_mul(x, dx) + fixed_mul(y, dy),
                           fixed_mul(y, dx) - fixed_mul(x, dy)};
}
