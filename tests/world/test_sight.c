/* Lines of sight and fire. */
#include "base/array.h"
#include "level/fixture.h"
#include "support/suite.h"
#include "world/sight.h"

#include <stdlib.h>

/* In hundredths of a tile. */
#define POINT(x, y, z)                                                                             \
    { FIXED(x, 100), FIXED(y, 100), FIXED(z, 100) }

static const struct {
    const char *text;
    struct point3 from, to;
    enum sight_surface surface;
    int cell_x;
    int percent; /* of the way; 0 for a clear line */
} shots[] = {
    {FIXTURE_HEAD "@.#..", POINT(0, 50, 50), POINT(400, 50, 50), SIGHT_HIT_WALL, 2, 50},
    {FIXTURE_HEAD "@.D..", POINT(50, 50, 50), POINT(450, 50, 50), SIGHT_HIT_DOOR, 2, 50},
    {FIXTURE_HEAD "@.=..", POINT(50, 50, 50), POINT(450, 50, 50), SIGHT_HIT_WALL, 0, 0},
    {FIXTURE_HEAD "@.3..", POINT(0, 50, 50), POINT(400, 50, 50), SIGHT_HIT_RISER, 2, 50},
    {FIXTURE_HEAD "@.x..", POINT(0, 50, 50), POINT(400, 50, 50), SIGHT_HIT_RISER, 2, 50},
    {FIXTURE_HEAD "@.w..", POINT(0, 50, 50), POINT(400, 50, 50), SIGHT_HIT_WALL, 0, 0},
    {FIXTURE_HEAD "@.", POINT(150, 50, 50), POINT(150, 50, 250), SIGHT_HIT_CEILING, 1, 25},
    {FIXTURE_HEAD "@,#,,", POINT(150, 50, 150), POINT(450, 50, 150), SIGHT_HIT_WALL, 0, 0},
    {FIXTURE_HEAD "@T#TT", POINT(100, 50, 150), POINT(300, 50, 150), SIGHT_HIT_WALL, 2, 50},
    {FIXTURE_HEAD "@,#TT", POINT(150, 50, 150), POINT(450, 50, 150), SIGHT_HIT_RISER, 3, 50},
    {FIXTURE_HEAD "@,...", POINT(150, 50, 225), POINT(550, 50, 25), SIGHT_HIT_FLOOR, 3, 50},
    {FIXTURE_HEAD "@,", POINT(50, 50, 50), POINT(100050, 50, -50), SIGHT_HIT_FLOOR, 500, 50},
    {FIXTURE_HEAD "@#\n#.", POINT(50, 50, 50), POINT(150, 150, 50), SIGHT_HIT_WALL, 1, 50},
};

START_TEST(each_surface_stops_a_line_where_it_is_drawn) {
    struct fixture fixture;
    fixture_create(&fixture, shots[_i].text);
    struct sight_hit hit;
    bool is_hit = sight_find_hit(&fixture.world, shots[_i].from, shots[_i].to, &hit);
    ck_assert_int_eq(is_hit, shots[_i].percent != 0);
    if (is_hit) {
        ck_assert_int_eq(hit.surface, shots[_i].surface);
        ck_assert_int_eq(hit.cell_x, shots[_i].cell_x);
        ck_assert_int_eq(hit.fraction, FIXED(shots[_i].percent, 100));
        ck_assert(sight_is_clear(&fixture.world, shots[_i].from, hit.point));
    }
    fixture_destroy(&fixture);
}

enum medium {
    SOLID,
    INDOORS,
    UNDER_SKY,
    OVERHEAD,
};

static enum medium medium_at(const struct world *world, struct point3 point) {
    cell_code cell = world_cell(world, fixed_floor(point.x), fixed_floor(point.y));
    const struct cell_kind *kind = world_kind(world, cell);
    if (kind->shape == CELL_WALL) {
        return point.z >= kind->top_z ? OVERHEAD : SOLID;
    }
    if (!cell_kind_has_sky(kind) && point.z > kind->top_z) {
        return point.z >= kind->roof_z ? OVERHEAD : SOLID;
    }
    if (point.z < kind->floor_z) {
        return SOLID;
    }
    enum medium air = cell_kind_has_sky(kind) ? UNDER_SKY : INDOORS;
    const struct mover *wall = world_mover(world, cell, MOVER_WALL);
    bool is_in_wall =
        wall != NULL &&
        fixed_floor(point.x - direction_dx(wall->direction) * wall->travelled) == wall->x &&
        fixed_floor(point.y - direction_dy(wall->direction) * wall->travelled) == wall->y &&
        (air == INDOORS || point.z < world->level->kinds[wall->kind].top_z);
    return is_in_wall ? SOLID : air;
}

static bool crosses_leaf(const struct world *world, struct point3 a, struct point3 b) {
    cell_code cell = world_cell(world, fixed_floor(a.x), fixed_floor(a.y));
    const struct cell_kind *kind = world_kind(world, cell);
    bool is_x = kind->axis == AXIS_X;
    fixed leaf = fixed_from_int(fixed_floor(is_x ? a.x : a.y)) + FIXED_HALF;
    return kind->shape == CELL_DOOR && a.z < kind->top_z &&
           ((is_x ? a.x : a.y) < leaf) != ((is_x ? b.x : b.y) < leaf) &&
           ((is_x ? a.y : a.x) & FIXED_FRACTION_MASK) >= world_door_gap(world, cell);
}

enum {
    SAMPLES = 4096
};

/* Creeps along the line. The result is in samples, and past SAMPLES for a clear line. */
static int first_blocked_sample(const struct world *world, struct point3 from, struct point3 to) {
    struct point3 last = from;
    enum medium was = medium_at(world, from);
    for (int i = 1; i <= SAMPLES; i++) {
        fixed amount = FIXED(i, SAMPLES);
        struct point3 point = {fixed_lerp(from.x, to.x, amount), fixed_lerp(from.y, to.y, amount),
                               fixed_lerp(from.z, to.z, amount)};
        enum medium is = medium_at(world, point);
        if (is == SOLID || (was == INDOORS && is == OVERHEAD) ||
            (was == OVERHEAD && is == INDOORS) || crosses_leaf(world, last, point)) {
            return i;
        }
        last = point;
        was = is;
    }
    return SAMPLES + 1;
}

static struct point3 random_point(struct random *random) {
    struct point3 point;
    point.x = random_between(random, -FIXED(3, 1), FIXED(11, 1));
    point.y = random_between(random, -FIXED(3, 1), FIXED(11, 1));
    point.z = random_between(random, -FIXED_HALF, random_between(random, FIXED_ONE, FIXED(5, 1)));
    return point;
}

static void set_things_moving(struct world *world, struct random *random) {
    for (int tick = 0; tick < 40; tick++) {
        for (int i = 0; i < 4; i++) {
            int x = random_between(random, 0, 7);
            int y = random_between(random, 0, 7);
            world_open_door(world, x, y, ~0U);
            world_push_wall(world, x, y, random_between(random, NORTH, WEST), &empty_observer);
        }
        world_tick(world, &empty_observer);
    }
}

/* Creeping can step over the very tip of a corner, so a few lines may differ. */
START_TEST(traces_agree_with_creeping_along_the_line) {
    struct random random = {1};
    int hits = 0;
    int clear = 0;
    int differing = 0;
    for (int round = 0; round < 40; round++) {
        struct fixture fixture;
        fixture_create_random(&fixture, &random, 8);
        set_things_moving(&fixture.world, &random);
        for (int i = 0; i < 100; i++) {
            struct point3 from = random_point(&random);
            struct point3 to = random_point(&random);
            if (medium_at(&fixture.world, from) == SOLID) {
                continue;
            }
            struct sight_hit hit;
            bool is_hit = sight_find_hit(&fixture.world, from, to, &hit);
            int traced = is_hit ? hit.fraction / (FIXED_ONE / SAMPLES) : SAMPLES;
            differing += abs(first_blocked_sample(&fixture.world, from, to) - traced) > 2;
            hits += is_hit;
            clear += !is_hit;
        }
        fixture_destroy(&fixture);
    }
    ck_assert(hits > 500 && clear > 500);
    ck_assert_int_le(differing, (hits + clear) / 500);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_surface_stops_a_line_where_it_is_drawn, 0, ARRAY_LENGTH(shots));
    tcase_add_test(tests, traces_agree_with_creeping_along_the_line);
}
