/* What renderer.h and inspect.h promise. */
#include "base/array.h"
#include "render/trace/inspect.h"
#include "render/trace/trace.h"
#include "support/pixels.h"
#include "support/suite.h"
#include "test_scene.h"

#include <stdio.h>
#include <stdlib.h>

static const char hall[] =
    "raybreach level 1\nfog = none\n[legend]\n# wall=#100000\n"
    ". floor=#300000 ceiling=#400000\n@ floor=#300000 ceiling=#400000 start=east\n"
    "[map]\n######\n#@...#\n######\n";

START_TEST(kernels_and_threads_do_not_change_the_picture) {
    for (uint32_t seed = 0; seed < 12; seed++) {
        struct random random = {seed};
        struct test_scene *set = set_create_random(&random);
        set->scene.caster = caster_number(_i);
        set->scene.xray = seed % 3 == 0;
        set->scene.is_simply_lit = seed % 4 == 1;
        set->scene.camera.pitch *= 4;
        int width = random_between(&random, 1, seed < 3 ? 9 : 500);
        int height = random_between(&random, 1, seed < 2 ? 9 : 200);
        struct surface plain = set_draw(set, width, height, 1, "none");
        struct surface fast = set_draw(set, width, height, 3, "auto");
        ck_assert_int_eq(count_differences(&plain, &fast), 0);
        surface_destroy(&plain);
        surface_destroy(&fast);
        set_destroy(set);
    }
}

START_TEST(kernels_and_threads_do_not_change_a_crowded_picture) {
    for (int world = 0; world < DEEP_WORLD_COUNT; world++) {
        struct random random = {(uint32_t)world};
        struct test_scene *set = set_create_deep(&random, world);
        set->scene.caster = _i < 2 ? caster_number(_i) : &caster_coarse;
        set->scene.precision = (struct precision){CASTER_MIN_FRACTION_BITS, CASTER_MIN_ANGLE_BITS};
        set->scene.camera.fov = ANGLE_DEGREES(100);
        set->scene.xray = _i == 1;
        struct surface plain = set_draw(set, 300, 150, 1, "none");
        struct surface fast = set_draw(set, 300, 150, 3, "auto");
        ck_assert_int_eq(count_differences(&plain, &fast), 0);
        surface_destroy(&plain);
        surface_destroy(&fast);
        set_destroy(set);
    }
}

/* Mainly for the sanitizers: every limit at once, and none of the sums may overflow. */
START_TEST(extreme_views_are_the_same_with_any_kernels) {
    static const char towers[] =
        "raybreach level 1\nview = 1024\nfog = 1\n[legend]\n# wall=#100000 top=64\n"
        "p z=-64 top=64\nh z=63 top=64 ceiling=sky\nD door=#200000 z=0 top=1\n"
        "@ start=east z=0 top=1\n[map]\n#ph#\np@Dh\n#hp#\n";
    static const int sizes[][2] = {{1, 1}, {MAX_FRAME_WIDTH, 2}, {1, MAX_FRAME_HEIGHT}, {40, 30}};
    static const fixed eyes[] = {FIXED(-127, 2), 1, FIXED_HALF, FIXED(66, 1)};
    struct random random = {7};
    struct test_scene *set = set_create(towers);
    set->scene.caster = _i < 2 ? caster_number(_i) : &caster_coarse;
    set->scene.precision = (struct precision){CASTER_MIN_FRACTION_BITS, CASTER_MIN_ANGLE_BITS};
    set->scene.sprite_count = 1;
    static const uint16_t texels[SET_SPRITE_SIDE * SET_SPRITE_SIDE] = {0x7fff, 0x001f};
    struct sheet_frame image = set_add_picture(set, texels, SET_SPRITE_SIDE, SET_SPRITE_SIDE);
    struct floor_shadow shadow = {.radius = FIXED(1, 2)};
    set->scene.shadows = &shadow;
    set->scene.shadow_count = set->scene.mark_count = 1;
    for (int round = 0; round < 64; round++) {
        const int *size = sizes[round % 4];
        struct camera *camera = &set->scene.camera;
        camera->x = random_between(&random, 0, 7) * FIXED_HALF + round % 3;
        camera->y = random_between(&random, 0, 5) * FIXED_HALF;
        camera->z = eyes[round / 4 % 4];
        camera->heading =
            random_next(&random) & (round % 5 == 0 ? -ANGLE_QUARTER_TURN : UINT32_MAX);
        camera->fov = round & 16 ? ANGLE_DEGREES(15) : ANGLE_DEGREES(140);
        camera->pitch = random_between(&random, -1, 1) * FIXED_ONE;
        fixed away = round & 32 ? 1000 * FIXED_ONE : FIXED(1, 7);
        set->sprites[0] = (struct sprite){
            image, camera->x + fixed_mul(angle_dx(camera->heading), away),
            camera->y + fixed_mul(angle_dy(camera->heading), away), .z = eyes[round % 3]};
        set->scene.held = (struct held_picture){image, -1, size[1] / 2, size[1],
                                                light_from_sample(SAMPLE_FULL, CLARITY_FULL)};
        shadow.at = (struct point3){camera->x + FIXED_ONE, camera->y, 0};
        set->marks[0] = (struct decal){
            image, {FIXED(3, 1), FIXED(5, 2), camera->z}, WEST, round & 8 ? 1 : FIXED(8, 1)};
        set->scene.xray = round % 7 == 0;
        struct surface plain = set_draw(set, size[0], size[1], 1, "none");
        struct surface fast = set_draw(set, size[0], size[1], 1, "auto");
        ck_assert_int_eq(count_differences(&plain, &fast), 0);
        surface_destroy(&plain);
        surface_destroy(&fast);
    }
    set_destroy(set);
}

START_TEST(a_held_picture_covers_the_world_but_for_its_holes) {
    static const uint16_t texels[] = {TEXEL_TRANSPARENT, 0x001f, 0x7c00, TEXEL_TRANSPARENT};
    struct test_scene *set = set_create(hall);
    struct surface bare = set_draw(set, 64, 48, 1, "auto");
    set->scene.held = (struct held_picture){set_add_picture(set, texels, 2, 2), 11, 20, 16,
                                            light_from_sample(SAMPLE_FULL, CLARITY_FULL)};
    struct surface picture = set_draw(set, 64, 48, 1, "auto");
    ck_assert_int_eq(count_differences(&bare, &picture), 2 * 8 * 8);
    ck_assert_uint_eq(surface_row(&picture, 20)[26], 0x0000ff);
    ck_assert_uint_eq(surface_row(&picture, 35)[11], 0xff0000);
    surface_destroy(&bare);
    surface_destroy(&picture);
    set_destroy(set);
}

START_TEST(opaque_patches_cover_each_pixel_exactly_once) {
    enum {
        VIEWS_OF_A_WORLD = 8
    };
    struct patches *patches = malloc(sizeof *patches);
    struct test_scene *set = NULL;
    for (uint32_t seed = 0; seed < 400; seed++) {
        struct random random = {seed};
        set = seed % VIEWS_OF_A_WORLD == 0 ? set_create_random(&random) : set;
        set_place_camera(set, &random);
        set->scene.caster = caster_number(_i);
        struct frame frame = frame_make(&set->scene, 8 * LANES, 90);
        patches_clear(patches);
        struct tracer tracer = {&frame, patches, .column = (int)(seed % 8 * LANES)};
        trace_bundle(&tracer, LANES, frame_rows(&frame));
        for (int i = 0; i < LANES * 90; i++) {
            int times = 0;
            for (int at = 0; at < patches->opaque.count; at++) {
                const struct window *window = &patches->opaque.patches[at].window;
                times += i / LANES >= window->top.rows[i % LANES] &&
                         i / LANES < window->bottom.rows[i % LANES];
            }
            if (times != 1) {
                ck_abort_msg("seed %u: a pixel is covered %d times", seed, times);
            }
        }
        if ((seed + 1) % VIEWS_OF_A_WORLD == 0) {
            set_destroy(set);
        }
    }
    free(patches);
}

START_TEST(a_part_of_a_surface_is_filled_and_nothing_else) {
    struct test_scene *set = set_create(hall);
    struct error error;
    struct surface whole;
    ck_assert(surface_create(&whole, 200, 80, &error));
    struct surface part = surface_part(&whole, (struct rect){7, 5, 150, 61});
    struct renderer *renderer = renderer_create(2, "auto", &error);
    renderer_draw(renderer, &set->scene, NULL, &part);
    struct surface alone = set_draw(set, 150, 61, 1, "auto");
    ck_assert_int_eq(count_differences(&part, &alone), 0);
    struct surface black;
    ck_assert(surface_create(&black, 200, 80, &error));
    ck_assert_int_eq(count_differences(&whole, &black), 150 * 61);
    renderer_destroy(renderer);
    surface_destroy(&whole);
    surface_destroy(&alone);
    surface_destroy(&black);
    set_destroy(set);
}

START_TEST(holes_with_nothing_behind_them_are_black) {
    static const uint16_t magenta = TEXEL_TRANSPARENT | 0x7c1f;
    static const uint16_t texels[] = {0x03e0, magenta, magenta, magenta};
    struct test_scene *set = set_create(hall);
    struct error error;
    for (int id = 0; id < set->textures.count; id++) {
        struct texture *texture = set->textures.animations[id].textures;
        texture_destroy(texture);
        ck_assert(texture_create(texture, &(struct image){texels, 2, 2, 2},
                                 &(struct glow_colours){0}, TEXTURE_MAX_LOG2, &error));
    }
    struct surface picture = set_draw(set, 64, 48, 1, "auto");
    uint32_t all = 0;
    for (int i = 0; i < 64 * 48; i++) {
        all |= surface_row(&picture, i / 64)[i % 64];
    }
    ck_assert_uint_eq(all, 0x00ff00);
    surface_destroy(&picture);
    set_destroy(set);
}

START_TEST(distant_textures_settle_to_their_mean) {
    struct test_scene *set =
        set_create("raybreach level 1\nfog = none\n[legend]\n@ ceiling=sky start=east\n[map]\n@\n");
    set->scene.caster = caster_number(_i);
    struct surface before = set_draw(set, 64, 64, 1, "auto");
    set->scene.camera.x += FIXED(1, 7);
    set->scene.camera.y += FIXED(1, 7);
    struct surface after = set_draw(set, 64, 64, 1, "auto");
    const struct rect far = {0, 32, 64, 3};
    struct surface far_before = surface_part(&before, far);
    struct surface far_after = surface_part(&after, far);
    ck_assert_int_eq(count_differences(&far_before, &far_after), 0);
    ck_assert_int_gt(count_differences(&before, &after), 500);
    surface_destroy(&before);
    surface_destroy(&after);
    set_destroy(set);
}

START_TEST(an_inspected_column_lists_every_crossing) {
    struct test_scene *set = set_create(hall);
    set->scene.caster = caster_number(_i);
    struct inspected_step steps[10];
    ck_assert_int_eq(scene_inspect_column(&set->scene, 141, 140, 70, steps, ARRAY_LENGTH(steps)),
                     4);
    ck_assert_int_eq(steps[3].cell_x, 5);
    ck_assert_double_eq_tol(steps[3].depth, FIXED(7, 2), 2);
    ck_assert_int_eq(steps[3].span_count, 3);
    ck_assert_int_eq(steps[3].spans[2].role, SPAN_WALL);
    ck_assert_int_eq(steps[3].spans[2].top, 60);
    ck_assert_int_eq(steps[3].spans[2].bottom, 80);
    set_destroy(set);
}

START_TEST(fewer_bits_mean_more_error) {
    struct random random = {5};
    struct test_scene *set = set_create(hall);
    set_place_camera(set, &random);
    set->scene.caster = &caster_fixed;
    struct surface exact = set_draw(set, 160, 100, 1, "auto");
    const struct precision precisions[] = {{16, 32}, {12, 14}, {8, 10}};
    int errors[3];
    set->scene.caster = &caster_coarse;
    for (int i = 0; i < 3; i++) {
        set->scene.precision = precisions[i];
        struct surface coarse = set_draw(set, 160, 100, 1, "auto");
        errors[i] = count_differences(&exact, &coarse);
        surface_destroy(&coarse);
    }
    ck_assert_int_eq(errors[0], 0);
    ck_assert_int_gt(errors[1], 0);
    ck_assert_int_gt(errors[2], errors[1]);
    surface_destroy(&exact);
    set_destroy(set);
}

/* The cross builds run this too, so ARM must give the very same pixels. */
START_TEST(the_fixed_caster_draws_the_same_on_every_cpu) {
    uint32_t hash = 0;
    for (uint32_t seed = 0; seed < 6; seed++) {
        struct random random = {seed};
        struct test_scene *set = set_create_random(&random);
        set->scene.caster = &caster_fixed;
        struct surface picture = set_draw(set, 320, 200, 1, "auto");
        for (int i = 0; i < 320 * 200; i++) {
            hash = hash * 16777619 ^ picture.pixels[i];
        }
        surface_destroy(&picture);
        set_destroy(set);
    }
    ck_assert_uint_eq(hash, 1991256666);
}

static struct surface compose(const struct overlay *overlay, int width, int height) {
    struct error error;
    struct surface picture;
    ck_assert(surface_create(&picture, width, height, &error));
    struct renderer *renderer = renderer_create(1, "auto", &error);
    renderer_compose(renderer, NULL, overlay, &picture);
    renderer_destroy(renderer);
    return picture;
}

START_TEST(pictures_stretch_to_any_size_and_keep_their_holes) {
    struct random random = {6};
    uint16_t texels[23 * 17];
    for (int i = 0; i < ARRAY_LENGTH(texels); i++) {
        texels[i] = (uint16_t)random_next(&random);
    }
    struct overlay *overlay = overlay_create();
    for (int round = 0; round < 20; round++) {
        struct rect area = {-9, 3, random_between(&random, 1, 400), 1 + round * 7};
        overlay_clear(overlay);
        overlay_add_picture(overlay, area, &(struct image){texels, 23, 17, 23});
        struct surface picture = compose(overlay, 300, 110);
        for (int i = 0; i < 300 * 110; i++) {
            int x = i % 300 - area.x;
            int y = i / 300 - area.y;
            bool is_inside = x < area.width && y >= 0 && y < area.height;
            uint16_t texel = is_inside ? texels[(2 * y + 1) * 17 / (2 * area.height) * 23 +
                                                (2 * x + 1) * 23 / (2 * area.width)]
                                       : 0;
            if (surface_row(&picture, i / 300)[i % 300] !=
                (texel < TEXEL_TRANSPARENT ? texel_to_rgb(texel) : 0)) {
                ck_abort_msg("round %d: pixel %d,%d of the picture is wrong", round, x, y);
            }
        }
        surface_destroy(&picture);
    }
    overlay_destroy(overlay);
}

START_TEST(rectangles_blend_and_lines_join_their_ends) {
    struct overlay *overlay = overlay_create();
    overlay_add_rect(overlay, (struct rect){-5, 0, 10, 1}, 0x804020, OVERLAY_OPAQUE);
    overlay_add_rect(overlay, (struct rect){4, -3, 2, 4}, 0x0000ff, OVERLAY_OPAQUE / 2);
    overlay_add_line(overlay, 190, 10, 10, 70, 1, 0xffffff);
    struct surface picture = compose(overlay, 200, 80);
    ck_assert_uint_eq(picture.pixels[3], 0x804020);
    ck_assert_uint_eq(picture.pixels[4], 0x40208f);
    ck_assert_uint_eq(picture.pixels[6], 0);
    for (int x = 10; x <= 190; x++) {
        ck_assert_uint_eq(surface_row(&picture, 70 - (x - 10 + 1) / 3)[x], 0xffffff);
    }
    ck_assert_uint_eq(surface_row(&picture, 70)[9], 0);
    ck_assert_uint_eq(surface_row(&picture, 42)[100], 0);
    surface_destroy(&picture);
    overlay_destroy(overlay);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, kernels_and_threads_do_not_change_the_picture, 0, 2);
    tcase_add_loop_test(tests, kernels_and_threads_do_not_change_a_crowded_picture, 0, 3);
    tcase_add_loop_test(tests, extreme_views_are_the_same_with_any_kernels, 0, 3);
    tcase_add_test(tests, a_held_picture_covers_the_world_but_for_its_holes);
    tcase_add_loop_test(tests, opaque_patches_cover_each_pixel_exactly_once, 0, 2);
    tcase_add_test(tests, a_part_of_a_surface_is_filled_and_nothing_else);
    tcase_add_test(tests, holes_with_nothing_behind_them_are_black);
    tcase_add_loop_test(tests, distant_textures_settle_to_their_mean, 0, 2);
    tcase_add_loop_test(tests, an_inspected_column_lists_every_crossing, 0, 2);
    tcase_add_test(tests, fewer_bits_mean_more_error);
    tcase_add_test(tests, the_fixed_caster_draws_the_same_on_every_cpu);
    tcase_add_test(tests, pictures_stretch_to_any_size_and_keep_their_holes);
    tcase_add_test(tests, rectangles_blend_and_lines_join_their_ends);
}
