/* Both casters against a ray in double precision, on a 1920x1080 frame. */
#include "base/random.h"
#include "cast/caster.h"
#include "support/suite.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    WIDTH = 1920,
    HEIGHT = 1080,
    SIDE = 64,
    STRIDE = SIDE + 2 * GRID_MARGIN,
    OPEN = 1,
    WALL = 2,
};

struct map {
    cell_code cells[STRIDE * STRIDE];
    struct cast_view view;
};

static const struct caster *caster_number(int index) {
    return index == 0 ? &caster_float : &caster_fixed;
}

/* It has no wall round it. */
static void map_make(struct map *map, int wall_percent, struct random *random) {
    *map = (struct map){.view.view_distance = FIXED(1024, 1)};
    map->view.grid = (struct grid){map->cells + GRID_MARGIN * (STRIDE + 1), SIDE, SIDE, STRIDE};
    for (int i = 0; i < SIDE * SIDE; i++) {
        *grid_cell(&map->view.grid, i % SIDE, i / SIDE) =
            random_between(random, 1, 100) <= wall_percent ? WALL : OPEN;
    }
}

static void map_look(struct map *map, fixed x, fixed y, angle heading, angle fov, int width) {
    *grid_cell(&map->view.grid, fixed_floor(x), fixed_floor(y)) = OPEN;
    map->view.projection =
        projection_make(&(struct camera){x, y, FIXED_HALF, heading, fov, 0}, width, HEIGHT);
}

static struct hit cast(const struct caster *caster, const struct cast_view *view, int column,
                       struct ray *ray) {
    struct hit hit;
    caster->aim(view, column, ray, 1);
    caster->advance(view, (struct skip){OPEN, SKIP_NO_HEIGHT}, ray);
    caster->measure(view, crossing_line(ray->at), ray, &hit, 1);
    return hit;
}

struct exact_view {
    const struct grid *grid;
    double x, y, sine, cosine, focal;
};

static struct exact_view exact_view_of(const struct cast_view *view) {
    const struct camera *camera = &view->projection.camera;
    double heading = ldexp(camera->heading, -31) * M_PI;
    return (struct exact_view){
        &view->grid,  ldexp(camera->x, -16), ldexp(camera->y, -16),
        sin(heading), cos(heading),          WIDTH / 2.0 / tan(ldexp(camera->fov, -32) * M_PI)};
}

/* Rows from the horizon to the top of the wall, or to the frame's edge. */
static double exact_edge(const struct exact_view *view, double column) {
    double offset = (column + 0.5 - WIDTH / 2.0) / view->focal;
    double dx = view->sine + offset * view->cosine;
    double dy = -view->cosine + offset * view->sine;
    int x = (int)view->x;
    int y = (int)view->y;
    for (;;) {
        double to_x = fabs((x + (dx >= 0) - view->x) / dx);
        double to_y = fabs((y + (dy >= 0) - view->y) / dy);
        if (to_x < to_y) {
            x += dx < 0 ? -1 : 1;
        } else {
            y += dy < 0 ? -1 : 1;
        }
        if (*grid_cell(view->grid, x, y) != OPEN) {
            return fmin(view->focal / 2 / fmin(to_x, to_y), HEIGHT / 2.0);
        }
    }
}

static bool matches_a_ray_nearby(const struct exact_view *view, int column, double edge) {
    for (int i = -999; i <= 999; i++) {
        if (fabs(exact_edge(view, column + i / 1000.0) - edge) <= 1) {
            return true;
        }
    }
    return false;
}

struct tally {
    long long columns, misses;
    double total_error, worst_error; /* of those within a pixel */
};

static void check_frame(const struct cast_view *view, struct tally tallies[2]) {
    struct exact_view exact = exact_view_of(view);
    for (int column = 0; column < WIDTH; column++) {
        double expected = exact_edge(&exact, column);
        for (int i = 0; i < 2; i++) {
            struct ray ray;
            double edge =
                fmin(cast(caster_number(i), view, column, &ray).scale / 2.0 / SUBPIXEL_ONE,
                     HEIGHT / 2.0);
            double error = fabs(edge - expected);
            tallies[i].columns++;
            if (error <= 1) {
                tallies[i].total_error += error;
                tallies[i].worst_error = fmax(tallies[i].worst_error, error);
            } else {
                tallies[i].misses++;
                ck_assert_msg(matches_a_ray_nearby(&exact, column, edge), "caster %d: %g, not %g",
                              i, edge, expected);
            }
        }
    }
}

START_TEST(wall_edges_are_within_a_pixel) {
    const char *asked = getenv("RAYBREACH_TEST_POSES");
    int poses = asked != NULL ? (int)strtol(asked, NULL, 10) : 40;
    struct random random = {1};
    struct map map;
    struct tally tallies[2] = {{0}};
    for (int pose = 0; pose < poses; pose++) {
        if (pose % 10 == 0) {
            map_make(&map, random_between(&random, 2, 30), &random);
        }
        /* Some poses stand on grid lines, and some look along them. */
        fixed x = random_between(&random, 0, fixed_from_int(SIDE) - 1) &
                  (pose % 5 == 0 ? -FIXED_HALF : -1);
        fixed y = random_between(&random, 0, fixed_from_int(SIDE) - 1) &
                  (pose % 7 == 0 ? -FIXED_HALF : -1);
        angle heading = random_next(&random) & (pose % 3 == 0 ? -ANGLE_DEGREES(45) : UINT32_MAX);
        map_look(&map, x, y, heading, ANGLE_DEGREES(random_between(&random, 30, 140)), WIDTH);
        check_frame(&map.view, tallies);
    }
    for (int i = 0; i < 2; i++) {
        printf("%s: %lld of %lld columns off by over a pixel; the rest by %.4f on average, %.4f at "
               "worst\n",
               i == 0 ? "float" : "fixed", tallies[i].misses, tallies[i].columns,
               tallies[i].total_error / (double)tallies[i].columns, tallies[i].worst_error);
        ck_assert_int_le(tallies[i].misses * 1000, tallies[i].columns);
    }
    fflush(stdout);
}

START_TEST(no_ray_leaks_between_diagonal_walls) {
    struct random random = {2};
    struct map map;
    map_make(&map, 0, &random);
    for (int i = 0; i < SIDE * SIDE; i++) {
        if (abs(i % SIDE - 30) + abs(i / SIDE - 30) == 5) {
            *grid_cell(&map.view.grid, i % SIDE, i / SIDE) = WALL;
        }
    }
    for (int pose = 0; pose < 32; pose++) {
        fixed at = FIXED(30, 1) + pose / 8 * FIXED_HALF;
        map_look(&map, at, at, ANGLE_DEGREES(45) * (pose % 8), ANGLE_DEGREES(90), 101);
        for (int column = 0; column < 101; column++) {
            struct ray ray;
            cast(caster_number(_i), &map.view, column, &ray);
            ck_assert_int_eq(ray.at.cell, WALL);
        }
    }
}

START_TEST(a_flat_wall_has_one_depth_at_every_heading_of_the_compass) {
    struct random random = {3};
    struct map map;
    map_make(&map, 0, &random);
    angle heading = 0;
    for (int turn = 0; turn < 400; turn++, heading += ANGLE_QUARTER_TURN) {
        map_look(&map, FIXED(32, 1), FIXED(32, 1), heading, ANGLE_DEGREES(80), 401);
        struct ray ray;
        ck_assert_double_eq_tol(cast(caster_number(_i), &map.view, turn, &ray).depth, FIXED(32, 1),
                                4);
        ck_assert_int_eq(ray.at.cell, GRID_EDGE);
    }
}

START_TEST(touching_a_wall_does_not_overflow) {
    struct random random = {4};
    struct map map;
    map_make(&map, 100, &random);
    for (fixed gap = 0; gap < 2000; gap += 1 + gap / 4) {
        map_look(&map, FIXED(5, 1) + gap, FIXED(11, 2), ANGLE_DEGREES(270), ANGLE_DEGREES(15),
                 7680);
        struct ray ray;
        struct hit hit = cast(caster_number(_i), &map.view, 3840, &ray);
        double expected =
            (double)map.view.projection.focal * SUBPIXEL_ONE / int_max(gap, HIT_MIN_DEPTH);
        ck_assert_double_eq_tol(hit.scale / expected, 1, 0.005);
    }
}

START_TEST(texture_offsets_grow_evenly_to_the_right_on_every_face) {
    struct random random = {5};
    struct map map;
    map_make(&map, 100, &random);
    for (int face = NORTH; face <= WEST; face++) {
        map_look(&map, FIXED(11, 2), FIXED(11, 2), face * ANGLE_QUARTER_TURN, ANGLE_DEGREES(90),
                 512);
        for (int column = 0; column < 512; column++) {
            struct ray ray;
            fixed lateral = cast(caster_number(_i), &map.view, column, &ray).lateral;
            fixed offset = plane_rightwards(crossing_line(ray.at), lateral) & FIXED_FRACTION_MASK;
            ck_assert_double_eq_tol(offset, (column + 0.5) / 512 * FIXED_ONE, 3);
        }
    }
}

START_TEST(rays_give_up_soon_after_the_view_distance) {
    struct random random = {6};
    struct map map;
    map_make(&map, 0, &random);
    map.view.view_distance = FIXED(10, 1);
    for (int pose = 0; pose < 300; pose++) {
        map_look(&map, FIXED(32, 1) + pose * 200, FIXED(65, 2), random_next(&random),
                 ANGLE_DEGREES(90), 300);
        struct ray ray;
        ck_assert_double_eq_tol(cast(caster_number(_i), &map.view, pose, &ray).depth, FIXED(25, 2),
                                FIXED(5, 2));
        ck_assert_int_eq(ray.at.cell, GRID_EDGE);
    }
}

START_TEST(wider_frames_keep_the_vertical_view) {
    ck_assert_uint_eq(camera_default_fov(640, 480), ANGLE_DEGREES(66));
    double expected = 2 * atan(tan(33 * M_PI / 180) * 4 / 3) * 180 / M_PI;
    ck_assert_double_eq_tol(ldexp(camera_default_fov(7680, 4320), -32) * 360, expected, 0.01);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, wall_edges_are_within_a_pixel);
    tcase_add_loop_test(tests, no_ray_leaks_between_diagonal_walls, 0, 2);
    tcase_add_loop_test(tests, a_flat_wall_has_one_depth_at_every_heading_of_the_compass, 0, 2);
    tcase_add_loop_test(tests, touching_a_wall_does_not_overflow, 0, 2);
    tcase_add_loop_test(tests, texture_offsets_grow_evenly_to_the_right_on_every_face, 0, 2);
    tcase_add_loop_test(tests, rays_give_up_soon_after_the_view_distance, 0, 2);
    tcase_add_test(tests, wider_frames_keep_the_vertical_view);
}
