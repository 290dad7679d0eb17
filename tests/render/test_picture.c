/* Whole pictures against the reference ray tracer. */
#include "base/array.h"
#include "reference.h"
#include "render/window.h"
#include "support/suite.h"
#include "test_scene.h"

#include <math.h>
#include <stdlib.h>

enum {
    WIDTH = 201, /* odd, so that the middle ray runs exactly along the heading */
    HEIGHT = 120,
    KNOT_ROWS = 16, /* the most between two on a floor */
    TOLERANCE = 3,
};

struct comparison {
    const struct scene *scene;
    struct reference_pixel pixels[HEIGHT][WIDTH];
    bool is_traced[HEIGHT][WIDTH];
};

static const struct reference_pixel *trace(struct comparison *comparison, int x, int y) {
    if (!comparison->is_traced[y][x]) {
        comparison->is_traced[y][x] = true;
        comparison->pixels[y][x] =
            reference_trace(comparison->scene, WIDTH, HEIGHT, x + 0.5, y + 0.5);
    }
    return &comparison->pixels[y][x];
}

/* The least and the most light that a layer may have. */
struct light_range {
    struct reference_light low, high;
};

static struct light_range range_at(const struct scene *scene, struct reference_point point) {
    struct reference_light light = reference_light_at(scene, point);
    return (struct light_range){light, light};
}

static void widen(struct light_range *range, const struct scene *scene,
                  struct reference_point point) {
    struct reference_light light = reference_light_at(scene, point);
    for (int i = 0; i < 3; i++) {
        range->low.gain[i] = fmin(range->low.gain[i], light.gain[i]);
        range->low.haze[i] = fmin(range->low.haze[i], light.haze[i]);
        range->high.gain[i] = fmax(range->high.gain[i], light.gain[i]);
        range->high.haze[i] = fmax(range->high.haze[i], light.haze[i]);
    }
    range->low.glow = fmin(range->low.glow, light.glow);
    range->high.glow = fmax(range->high.glow, light.glow);
}

/* What a layer's channels may be. */
struct bounds {
    double low[3], high[3];
};

/* Where the texel is in doubt, so is whether it glows. */
static struct bounds bounds_in(struct light_range range, struct reference_layer layer) {
    uint16_t doubt = layer.is_minified ? TEXEL_GLOWS : 0;
    struct bounds bounds;
    for (int i = 0; i < 3; i++) {
        bounds.low[i] = reference_shade(layer.texel & ~doubt, &range.low, i);
        bounds.high[i] = reference_shade(layer.texel | doubt, &range.high, i);
    }
    return bounds;
}

static struct bounds bounds_of(const struct scene *scene, struct reference_layer layer) {
    return bounds_in(range_at(scene, layer.point), layer);
}

static bool is_in_same_plane(const struct reference_point *a, const struct reference_point *b) {
    int axis = a->side >= SIDE_FLOOR ? 2 : (int)direction_axis(a->side);
    return a->lit == b->lit && a->side == b->side && fabs(a->at[axis] - b->at[axis]) < 1e-6;
}

/* A face's knots lie a few texels above and below the pixel, in the columns that show the face. */
static void widen_by_column(struct light_range *range, const struct scene *scene,
                            struct reference_layer layer, const struct reference_point *other,
                            double pixel_height) {
    double z = layer.point.at[2], reach = fmax(0.25, 10 * pixel_height);
    layer.point = *other;
    for (int step = -8; step <= 8; step++) {
        layer.point.at[2] = z + reach * step / 8;
        widen(range, scene, layer.point);
    }
}

/* A pane's knots may lie in its holes, where no pixel shows it. */
static void widen_across_cell(struct light_range *range, const struct scene *scene,
                              struct reference_point point) {
    double *along = &point.at[!direction_axis(point.side)];
    double start = floor(*along);
    for (int step = 0; step <= 4; step++) {
        *along = start + 0.24999 * step;
        widen(range, scene, point);
    }
}

/* The renderer reads the light at a few points of a bundle, and blends. So a pixel's light must lie
 * between that of points near by on its own surface, which the camera can see. */
static struct bounds bounds_nearby(struct comparison *comparison, struct reference_layer layer,
                                   int x, int y) {
    const struct scene *scene = comparison->scene;
    struct light_range range = range_at(scene, layer.point);
    bool is_flat = layer.point.side >= SIDE_FLOOR;
    bool is_even = layer.point.lit == LIT_FULLY || layer.point.lit == LIT_AS_SPRITE ||
                   (scene->is_simply_lit && scene->world->level->fog_distance == 0);
    if (layer.point.lit == LIT_AS_PANE) {
        widen_across_cell(&range, scene, layer.point);
    }
    double focal = WIDTH / 2.0 / tan(ldexp(scene->camera.fov, -32) * M_PI);
    for (int column = x & -LANES;
         column < int_min((x | (LANES - 1)) + 1 + is_flat, WIDTH) && !is_even; column++) {
        bool is_done = false;
        for (int row = is_flat ? int_max(y - KNOT_ROWS, 0) : 0;
             row < (is_flat ? int_min(y + KNOT_ROWS + 1, HEIGHT) : HEIGHT) && !is_done; row++) {
            const struct reference_pixel *other = trace(comparison, column, row);
            const struct reference_point *point =
                is_in_same_plane(&layer.point, &other->front.point) ? &other->front.point
                                                                    : &other->behind.point;
            if (!is_in_same_plane(&layer.point, point)) {
                continue;
            }
            if (is_flat) {
                widen(&range, scene, *point);
            } else {
                widen_by_column(&range, scene, layer, point,
                                fmax(point->depth, layer.point.depth) / focal);
                is_done = true;
            }
        }
    }
    return bounds_in(range, layer);
}

/* Blue tells the texels of a texture apart. */
static bool matches(uint32_t pixel, struct bounds front, struct bounds behind, bool minds_texel) {
    for (int i = 0; i < (minds_texel ? 3 : 2); i++) {
        double value = pixel >> (16 - 8 * i) & 0xff;
        if (value < (front.low[i] + behind.low[i]) / 2 - TOLERANCE ||
            value > (front.high[i] + behind.high[i]) / 2 + TOLERANCE) {
            return false;
        }
    }
    return true;
}

static bool is_exact(struct reference_layer front, struct reference_layer behind) {
    return !front.is_minified && !behind.is_minified;
}

static bool is_same_surface(struct reference_layer a, struct reference_layer b) {
    return (a.texel & 0x7fe0) == (b.texel & 0x7fe0) && is_in_same_plane(&a.point, &b.point) &&
           fmax(a.point.depth, b.point.depth) <= 1.1 * fmin(a.point.depth, b.point.depth);
}

/* A pixel may show what lies a quarter of a pixel away. Where two surfaces meet, it may also show
 * the texel just past either one's edge. */
static bool matches_nearby(struct comparison *comparison, uint32_t pixel, int x, int y) {
    const struct scene *scene = comparison->scene;
    struct reference_pixel nearby[25];
    struct bounds fronts[25], behinds[25];
    bool is_edge = false;
    for (int i = 0; i < ARRAY_LENGTH(nearby); i++) {
        int across = i % 5 - 2;
        int down = i / 5 - 2;
        nearby[i] =
            reference_trace(scene, WIDTH, HEIGHT, x + 0.5 + across / 8.0, y + 0.5 + down / 8.0);
        is_edge |= !is_same_surface(nearby[i].front, nearby[0].front) ||
                   !is_same_surface(nearby[i].behind, nearby[0].behind);
        if (nearby[i].is_unsure) {
            return true;
        }
    }
    for (int i = 0; i < ARRAY_LENGTH(nearby); i++) {
        nearby[i].front.is_minified |= is_edge;
        nearby[i].behind.is_minified |= is_edge;
        fronts[i] = bounds_nearby(comparison, nearby[i].front, x, y);
        behinds[i] = scene->xray ? bounds_nearby(comparison, nearby[i].behind, x, y) : fronts[i];
    }
    for (int i = 0; i < ARRAY_LENGTH(nearby); i++) {
        for (int j = 0; j < ARRAY_LENGTH(nearby); j++) {
            if ((scene->xray || i == j) && matches(pixel, fronts[i], behinds[j],
                                                   is_exact(nearby[i].front, nearby[j].behind))) {
                return true;
            }
        }
    }
    return false;
}

/* Looks at one pixel in `sparseness`. Returns the share of those that had an exact texel to match,
 * and matched it in the light of their own very point. */
static double assert_like_reference(const struct test_scene *set, int sparseness, int seed) {
    struct surface picture = set_draw(set, WIDTH, HEIGHT, 1, "auto");
    struct comparison *comparison = calloc(1, sizeof *comparison);
    const struct scene *scene = comparison->scene = &set->scene;
    int exact = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i += sparseness) {
        int x = i % WIDTH;
        int y = i / WIDTH;
        uint32_t pixel = surface_row(&picture, y)[x];
        struct reference_layer front = trace(comparison, x, y)->front,
                               behind = trace(comparison, x, y)->behind;
        if (matches(pixel, bounds_of(scene, front), bounds_of(scene, behind),
                    is_exact(front, behind))) {
            exact += is_exact(front, behind);
        } else if (!matches(pixel, bounds_nearby(comparison, front, x, y),
                            bounds_nearby(comparison, behind, x, y), is_exact(front, behind)) &&
                   !matches_nearby(comparison, pixel, x, y)) {
            struct bounds bounds = bounds_nearby(comparison, front, x, y);
            ck_abort_msg("case %d: pixel %d,%d is wrongly %06x, for texel %04x on side %d at "
                         "%.3f,%.3f,%.3f, lit as %d; red may be %.0f to %.0f",
                         seed, x, y, pixel, front.texel, front.point.side, front.point.at[0],
                         front.point.at[1], front.point.at[2], front.point.lit, bounds.low[0],
                         bounds.high[0]);
        }
    }
    free(comparison);
    surface_destroy(&picture);
    return (double)exact * sparseness / (WIDTH * HEIGHT);
}

/* Each surface then has one light, so that every pixel has just one right value. */
static void light_evenly(struct test_scene *set) {
    set->scene.is_simply_lit = true;
    set->level.fog_distance = 0;
}

START_TEST(random_worlds_look_as_the_reference_says) {
    const int worlds = 20;
    double exact = 0;
    for (int seed = 0; seed < worlds; seed++) {
        struct random random = {1000 * (uint32_t)seed + _i};
        struct test_scene *set = set_create_random(&random);
        set->scene.caster = caster_number(_i % 2);
        set->scene.xray = _i >= 2;
        light_evenly(set);
        exact += assert_like_reference(set, 7, seed);
        set_destroy(set);
    }
    ck_assert_double_gt(exact / worlds, 0.6);
}

START_TEST(lit_worlds_look_as_the_reference_says) {
    const int worlds = 6;
    double exact = 0;
    for (int seed = 0; seed < worlds; seed++) {
        struct random random = {777 * (uint32_t)seed + _i};
        struct test_scene *set = set_create_random(&random);
        set->scene.caster = caster_number(_i % 2);
        set->scene.xray = _i >= 2;
        set->scene.is_simply_lit = seed == 0;
        exact += assert_like_reference(set, 23, seed);
        set_destroy(set);
    }
    ck_assert_double_gt(exact / worlds, 0.5);
}

START_TEST(deep_worlds_look_as_the_reference_says) {
    const int worlds = 4;
    double exact = 0;
    for (int seed = 0; seed < worlds; seed++) {
        struct random random = {100 * (uint32_t)_i + seed};
        struct test_scene *set = set_create_deep(&random, _i);
        set->scene.caster = caster_number(seed % 2);
        set->scene.xray = seed >= 2;
        light_evenly(set);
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
    light_evenly(set);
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
    tcase_add_loop_test(tests, lit_worlds_look_as_the_reference_says, 0, 4);
    tcase_add_loop_test(tests, deep_worlds_look_as_the_reference_says, 0, DEEP_WORLD_COUNT);
    tcase_add_loop_test(tests, awkward_poses_look_as_the_reference_says, 0, 4);
}
