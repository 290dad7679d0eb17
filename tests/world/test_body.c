/* Moving bodies, and the passages between cells. */
#include "level/fixture.h"
#include "support/suite.h"
#include "world/body.h"
#include "world/passage.h"

#include <stdlib.h>

static struct body player_in(const struct world *world, int x, int y) {
    return (struct body){fixed_from_int(x) + FIXED_HALF, fixed_from_int(y) + FIXED_HALF,
                         world_kind_at(world, x, y)->floor_z, PLAYER_RADIUS, PLAYER_HEIGHT};
}

/* Where a player who starts in (0, 0) and walks east for a long time ends up. */
static struct body walk_east(const char *text, fixed height, fixed step_up) {
    struct fixture fixture;
    fixture_create(&fixture, text);
    struct body body = player_in(&fixture.world, 0, 0);
    body.height = height;
    for (int tick = 0; tick < 200; tick++) {
        body_move(&fixture.world, &body, FIXED(1, 15), 0, step_up);
    }
    fixture_destroy(&fixture);
    return body;
}

START_TEST(bodies_stop_exactly_at_what_is_in_the_way) {
    ck_assert_int_eq(walk_east(FIXTURE_HEAD "@.#.", PLAYER_HEIGHT, 0).x, FIXED(175, 100));
    ck_assert_int_eq(walk_east(FIXTURE_HEAD "@. .", PLAYER_HEIGHT, 0).x, FIXED(175, 100));
    ck_assert_int_eq(walk_east(FIXTURE_HEAD "@.D.", PLAYER_HEIGHT, 0).x, FIXED(225, 100));
    ck_assert_int_eq(walk_east(FIXTURE_HEAD "@.=.", PLAYER_HEIGHT, 0).x, FIXED(225, 100));
    ck_assert_int_eq(walk_east(FIXTURE_HEAD "@.c.", PLAYER_HEIGHT, 0).x, FIXED(175, 100));
    ck_assert_int_eq(walk_east(FIXTURE_HEAD "@.cx", PLAYER_CROUCHED_HEIGHT, 0).x, FIXED(275, 100));
}

START_TEST(steps_are_climbed_up_to_the_allowance) {
    ck_assert_int_eq(walk_east(FIXTURE_HEAD "@T1234", PLAYER_HEIGHT, STEP_WALKED).z, FIXED_ONE);
    ck_assert_int_eq(walk_east(FIXTURE_HEAD "@T13", PLAYER_HEIGHT, STEP_WALKED).z, FIXED(1, 4));
    ck_assert_int_eq(walk_east(FIXTURE_HEAD "@T13", PLAYER_HEIGHT, STEP_JUMPED).z, FIXED(3, 4));
}

START_TEST(bodies_slide_along_walls_and_round_corners) {
    struct fixture fixture;
    fixture_create(&fixture, FIXTURE_HEAD "@.#.\n....\n");
    struct body body = player_in(&fixture.world, 0, 0);
    ck_assert_uint_eq(body_move(&fixture.world, &body, FIXED_ONE, -FIXED_ONE, 0), BODY_BLOCKED_Y);
    ck_assert(body.x == FIXED(3, 2) && body.y == PLAYER_RADIUS);
    body.y = FIXED(11, 10);
    ck_assert_uint_eq(body_move(&fixture.world, &body, FIXED(2, 1), 0, 0), 0);
    ck_assert(body.x > FIXED(3, 1) && body.y == FIXED(5, 4));
    fixture_destroy(&fixture);
}

START_TEST(no_speed_tunnels_and_an_overlap_is_escaped) {
    struct fixture fixture;
    fixture_create(&fixture, FIXTURE_HEAD "@.D......\n");
    struct body body = player_in(&fixture.world, 0, 0);
    body.y = FIXED(1, 100);
    ck_assert_uint_eq(body_move(&fixture.world, &body, FIXED(5000, 1), 0, 0), BODY_BLOCKED_X);
    ck_assert(body.x == FIXED(9, 4) && body.y == PLAYER_RADIUS);
    fixture_destroy(&fixture);
}

/* Judges a point from the meaning of the cells alone, sharing nothing with body.c. */
static bool point_is_free(const struct world *world, const struct body *body, fixed x, fixed y) {
    cell_code cell = world_cell(world, fixed_floor(x), fixed_floor(y));
    const struct cell_kind *kind = world_kind(world, cell);
    const struct mover *wall = world_mover(world, cell, MOVER_WALL);
    if (wall != NULL &&
        fixed_floor(x - direction_dx(wall->direction) * wall->travelled) == wall->x &&
        fixed_floor(y - direction_dy(wall->direction) * wall->travelled) == wall->y) {
        return false;
    }
    if (kind->shape == CELL_DOOR || kind->shape == CELL_GRATE) {
        fixed through = kind->axis == AXIS_X ? x : y;
        fixed centre = kind->axis == AXIS_X ? body->x : body->y;
        fixed along = (kind->axis == AXIS_X ? y : x) & FIXED_FRACTION_MASK;
        fixed leaf = fixed_from_int(fixed_floor(through)) + FIXED_HALF;
        if (along >= world_door_gap(world, cell) && abs(centre - leaf) < body->radius) {
            return false;
        }
    }
    return kind->shape != CELL_WALL && kind->shape != CELL_OUTSIDE && body->z >= kind->floor_z &&
           body->z + body->height <= cell_kind_ceiling_z(kind);
}

static bool corners_are_free(const struct world *world, const struct body *body) {
    bool is_free = true;
    for (int corner = 0; corner < 4; corner++) {
        is_free &=
            point_is_free(world, body, body->x + (corner & 1 ? body->radius - 1 : -body->radius),
                          body->y + (corner & 2 ? body->radius - 1 : -body->radius));
    }
    return is_free;
}

static bool can_move_somewhere(const struct world *world, const struct body *body) {
    for (enum direction way = NORTH; way < DIRECTION_COUNT; way++) {
        struct body moved = *body;
        body_move(world, &moved, direction_dx(way) * 64, direction_dy(way) * 64, 0);
        if (moved.x != body->x || moved.y != body->y) {
            return true;
        }
    }
    return false;
}

static bool walker_is_there(void *walker, int x, int y) {
    return body_touches_cell(walker, x, y);
}

static void use_something_near(struct world *world, const struct body *body, struct random *random,
                               const struct world_observer *observer) {
    int x = fixed_floor(body->x) + random_between(random, -2, 2);
    int y = fixed_floor(body->y) + random_between(random, -2, 2);
    world_open_door(world, x, y, ~0U);
    world_push_wall(world, x, y, random_between(random, NORTH, WEST), observer);
    world_breach_wall(world, x, y);
}

static struct body place_at_random(const struct world *world, struct random *random) {
    struct body body;
    do {
        body = player_in(world, random_between(random, 0, 11), random_between(random, 0, 11));
        body.radius = random_between(random, FIXED(1, 8), FIXED(45, 100));
        body.height = random_between(random, PLAYER_CROUCHED_HEIGHT, PLAYER_HEIGHT);
    } while (!corners_are_free(world, &body) || !body_fits(world, &body));
    return body;
}

/* A stride is shorter than any body is wide, so one that is free after each passed through nothing.
 */
START_TEST(random_walks_never_stick_or_pass_through) {
    struct random random = {_i};
    struct fixture fixture;
    fixture_create_random(&fixture, &random, 12);
    struct world *world = &fixture.world;
    struct body body = {0};
    struct world_observer observer = {walker_is_there, empty_observer.door_starts_closing,
                                      empty_observer.wall_comes_to_rest, &body};
    fixed dx = 0;
    fixed dy = 0;
    for (int tick = 0; tick < 20000; tick++) {
        if (tick % 1000 == 0) {
            body = place_at_random(world, &random);
        }
        if (tick % 25 == 0) {
            dx = random_between(&random, -FIXED(1, 9), FIXED(1, 9));
            dy = random_between(&random, -FIXED(1, 9), FIXED(1, 9));
            use_something_near(world, &body, &random, &observer);
        }
        struct body before = body;
        body_move(world, &body, dx, dy, STEP_JUMPED);
        bool is_sound = body.z - before.z <= STEP_JUMPED && abs(body.x - before.x) <= FIXED(2, 9) &&
                        abs(body.y - before.y) <= FIXED(2, 9);
        body.z = int_max(body.z - FIXED(1, 16), body_headroom(world, &body).floor_z);
        world_tick(world, &observer);
        if (!is_sound || !corners_are_free(world, &body) || !can_move_somewhere(world, &body)) {
            ck_abort_msg("seed %d, tick %d", _i, tick);
        }
    }
    fixture_destroy(&fixture);
}

/* What path finding promises, a body can do. */
START_TEST(passages_agree_with_bodies) {
    struct random random = {_i};
    struct fixture fixture;
    fixture_create_random(&fixture, &random, 12);
    const struct world *world = &fixture.world;
    const struct traveller traveller = {PLAYER_HEIGHT, STEP_WALKED, SKY_Z, .opens_doors = false};
    for (int i = 0; i < 12 * 12 * DIRECTION_COUNT; i++) {
        int x = i / DIRECTION_COUNT % 12;
        int y = i / DIRECTION_COUNT / 12;
        enum direction way = i % DIRECTION_COUNT;
        struct body body = player_in(world, x, y);
        if (body_fits(world, &body)) {
            unsigned blocked = body_move(world, &body, direction_dx(way) * FIXED_ONE,
                                         direction_dy(way) * FIXED_ONE, STEP_WALKED);
            ck_assert_int_eq(passage_is_open(world, x, y, way, &traveller), blocked == 0);
        }
    }
    fixture_destroy(&fixture);
}

START_TEST(passages_respect_keys_and_drops) {
    struct fixture fixture;
    fixture_create(&fixture, FIXTURE_HEAD "_.R@\n");
    struct traveller guard = {PLAYER_HEIGHT, STEP_WALKED, STEP_JUMPED, .opens_doors = true};
    ck_assert(!passage_is_open(&fixture.world, 1, 0, WEST, &guard));
    ck_assert(!passage_is_open(&fixture.world, 1, 0, EAST, &guard));
    world_open_door(&fixture.world, 2, 0, key_bit(KEY_COLOUR_RED));
    for (int tick = 0; tick < DOOR_SLIDE_TICKS; tick++) {
        world_tick(&fixture.world, &empty_observer);
    }
    ck_assert(passage_is_open(&fixture.world, 1, 0, EAST, &guard));
    fixture_destroy(&fixture);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, bodies_stop_exactly_at_what_is_in_the_way);
    tcase_add_test(tests, steps_are_climbed_up_to_the_allowance);
    tcase_add_test(tests, bodies_slide_along_walls_and_round_corners);
    tcase_add_test(tests, no_speed_tunnels_and_an_overlap_is_escaped);
    tcase_add_loop_test(tests, random_walks_never_stick_or_pass_through, 0, 20);
    tcase_add_loop_test(tests, passages_agree_with_bodies, 0, 5);
    tcase_add_test(tests, passages_respect_keys_and_drops);
}
