/* Whole pictures against the reference ray tracer. */
#include "base/array.h"
#include "reference.h"
#include "support/suite.h"
#include "test_scene.h"

#include <math.h>

enum {
    WIDTH = 201, /* odd, so that the middle ray runs exactly along the heading */
    HEIGHT = 120,
};

/* Blue tells the texels of a texture apart. */
static bool matches(uint32_t pixel, struct reference_layer front, struct reference_layer behind,
                    bool minds_texel) {
    int channels = minds_texel && !front.is_minified && !behind.is_minified ? 3 : 2;
    for (int i = 0; i < channels; i++) {
        if (fabs((pixel >> (16 - 8 * i) & 0xff) - (front.channels[i] + behind.channels[i]) / 2) >
            3) {
            return false;
        }
    }
    return true;
}

static bool is_same_surface(struct reference_layer a, struct reference_layer b) {
    return fabs(a.channels[0] - b.channels[0]) < 2 && fabs(a.channels[1] - b.channels[1]) < 2 &&
           fmax(a.depth, b.depth) <= 1.1 * fmin(a.depth, b.depth);
}

/* A pixel may show what lies a quarter of a pixel away. Where two surfaces meet, it may also show
 * the texel just past either one's edge. */
static bool matches_nearby(const struct scene *scene, uint32_t pixel, int x, int y) {
    struct reference_pixel nearby[25];
    bool is_edge = false;
    for (int i = 0; i < ARRAY_LENGTH(nearby); i++) {
        int across = i % 5 - 2;
        int down = i / 5 - 2;
        nearby[i] =
            reference_trace(scene, WIDTH, HEIGHT, x + 0.5 + across / 8.0, y + 0.5 + down / 8.0);
        is_edge |= !is_same_surface(nearby[i].front, nearby[0].front) ||
                   !is_same_surface(nearby[i].behind, nearby[0].behind);
    }
    for (int i = 0; i < ARRAY_LENGTH(nearby); i++) {
        for (int j = 0; j < ARRAY_LENGTH(nearby); j++) {
            if (nearby[i].is_unsure ||
                ((scene->xray || i == j) &&
                 matches(pixel, nearby[i].front, nearby[j].behind, !is_edge))) {
                return true;
            }
        }
    }
    return false;
}

/* Looks at one pixel in `sparseness`. Returns the share of those that had an exact texel to match.
 */
static double assert_like_reference(const struct test_scene *set, int sparseness, int seed) {
    struct surface picture = set_draw(set, WIDTH, HEIGHT, 1, "auto");
    int exact = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i += sparseness) {
        int x = i % WIDTH;
        int y = i / WIDTH;
        uint32_t pixel = surface_row(&picture, y)[x];
        struct reference_pixel expected =
            reference_trace(&set->scene, WIDTH, HEIGHT, x + 0.5, y + 0.5);
        if (matches(pixel, expected.front, expected.behind, true)) {
            exact += !expected.front.is_minified && !expected.behind.is_minified;
        } else if (!matches_nearby(&set->scene, pixel, x, y)) {
            ck_abort_msg("case %d: pixel %d,%d is wrongly %06x", seed, x, y, pixel);
        }
    }
    surface_destroy(&picture);
    return (double)exact * sparseness / (WIDTH * HEIGHT);
}

START_TEST(random_worlds_look_as_the_reference_says) {
    const int worlds = 20;
    double exact = 0;
    for (int seed = 0; seed < worlds; seed++) {
        struct random random = {1000 * (uint32_t)seed + _i};
        struct test_scene *set = set_create_random(&random);
        set->scene.caster = caster_number(_i % 2);
        set->scene.xray = _i >= 2;
        exact += assert_like_reference(set, 7, seed);
        set_destroy(set);
    }
    ck_assert_double_gt(exact / worlds, 0.6);
}

START_TEST(deep_worlds_look_as_the_reference_says) {
    const int worlds = 4;
    double exact = 0;
    for (int seed = 0; seed < worlds; seed++) {
        struct random random = {100 * (uint32_t)_i + seed};
        struct test_scene *set = set_create_deep(&random, _i);
        set->scene.caster = caster_number(seed % 2);
        set->scene.xray = seed >= 2;
        exact += assert_like_reference(set, 7, seed);
        set_destroy(set);
    }
    ck_assert_double_gt(exact / worlds, 0.5);
}

static const char awkward_level[] =
    "raybreach level 1\nfog = none\n[legend]\n"
    "# wall=#100000\n% wall=#200000\n. floor=#300000 ceiling=#400000\n"
    "@ floor=#300000 ceiling=#400000 start=north\n"
    "[map]\n"
    "#######\n"
    "#..#..#\n"
    "#...%.#\n"
    "#..@...\n"
    "#.%...#\n"
    "#######\n";

/* In 64ths of a tile: on grid lines and corners, touching a wall, between two diagonal walls. */
static const int awkward_spots[][2] = {{224, 224}, {192, 224}, {224, 192}, {192, 192}, {128, 128},
                                       {64, 160},  {65, 65},   {224, 160}, {383, 96},  {416, 224}};

/* Covers zero-height columns, overflow at a wall, mirrored faces, map look-ups that are off by
 * one, texture offsets in x-ray, and rays that leave an open map. */
START_TEST(awkward_poses_look_as_the_reference_says) {
    struct test_scene *set = set_create(awkward_level);
    set->scene.camera.fov = ANGLE_DEGREES(77);
    set->scene.caster = caster_number(_i % 2);
    set->scene.xray = _i >= 2;
    for (int i = 0; i < ARRAY_LENGTH(awkward_spots) * 8; i++) {
        set->scene.camera.x = FIXED(awkward_spots[i / 8][0], 64);
        set->scene.camera.y = FIXED(awkward_spots[i / 8][1], 64);
        set->scene.camera.heading = ANGLE_DEGREES(45) * (i % 8);
        assert_like_reference(set, 61, i);
    }
    set_destroy(set);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, random_worlds_look_as_the_reference_says, 0, 4);
    tcase_add_loop_test(tests, deep_worlds_look_as_the_reference_says, 0, DEEP_WORLD_COUNT);
    tcase_add_loop_test(tests, awkward_poses_look_as_the_reference_says, 0, 4);
}
