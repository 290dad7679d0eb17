/* However much a scene holds, all of it is drawn. */
#include "base/array.h"
#include "base/thread.h"
#include "render/trace/inspect.h"
#include "support/suite.h"
#include "test_scene.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    WHITE = 0xffffff
};

static const char yard[] = "raybreach level 1\nview = 1024\nfog = none\n[legend]\n"
                           "@ start=east ceiling=sky\n[map]\n@\n";

static int count_pixels(const struct surface *picture, uint32_t rgb) {
    int count = 0;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            count += surface_row(picture, y)[x] == rgb;
        }
    }
    return count;
}

/* They all cover the same few pixels. Those before the white one are holes, those behind red. */
START_TEST(the_nearest_of_the_most_sprites_shows) {
    static const uint16_t hole = TEXEL_TRANSPARENT, white = 0x7fff, red = 0x7c00;
    static struct sprite sprites[MAX_SPRITES];
    const int first_opaque[] = {0, MAX_SPRITES / 2, MAX_SPRITES - 1};
    struct test_scene *set = set_create(yard);
    const struct sheet_frame pictures[] = {set_add_picture(set, &hole, 1, 1),
                                           set_add_picture(set, &white, 1, 1),
                                           set_add_picture(set, &red, 1, 1)};
    set->scene.xray = _i;
    set->scene.sprites = sprites;
    set->scene.sprite_count = MAX_SPRITES;
    for (int round = 0; round < ARRAY_LENGTH(first_opaque); round++) {
        for (int i = 0; i < MAX_SPRITES; i++) {
            int behind = i - first_opaque[round];
            sprites[i] = (struct sprite){pictures[(behind >= 0) + (behind > 0)],
                                         FIXED(3, 4) + 2 * i, FIXED_HALF, FIXED_HALF, true};
        }
        struct surface picture = set_draw(set, 128, 16, 1, "auto");
        ck_assert_int_gt(count_pixels(&picture, WHITE), 0);
        ck_assert_int_eq(count_pixels(&picture, 0xff0000), 0);
        surface_destroy(&picture);
    }
    set_destroy(set);
}

START_TEST(a_sprite_shows_far_off_the_map_in_a_tiny_frame) {
    static uint16_t texels[64 * 64];
    for (int i = 0; i < ARRAY_LENGTH(texels); i++) {
        texels[i] = 0x7fff;
    }
    struct test_scene *set = set_create(yard);
    set->sprites[0] =
        (struct sprite){set_add_picture(set, texels, 64, 64), FIXED(1000, 1), FIXED_HALF, 0, true};
    set->scene.sprite_count = 1;
    set->scene.camera.z = FIXED(1, 4);
    struct surface picture = set_draw(set, 81, 49, 1, "auto");
    ck_assert_int_eq(count_pixels(&picture, WHITE), 1);
    surface_destroy(&picture);
    set_destroy(set);
}

/* A row of separate low roofs as long as a map can be, and then a tower. */
static struct test_scene *create_arcade(void) {
    char *level = NULL;
    size_t length = 0;
    FILE *text = open_memstream(&level, &length);
    fprintf(text,
            "raybreach level 1\nview = 1024\nfog = none\n[legend]\n# wall=#100000 top=64\n"
            "@ start=east ceiling=sky\n. ceiling=sky\nr top=1 roof=1.1 ceiling=tile\n[map]\n@");
    for (int x = 1; x < MAX_MAP_SIDE - 1; x++) {
        fputc(x % 2 ? 'r' : '.', text);
    }
    fputc('#', text);
    fclose(text);
    struct test_scene *set = set_create(level);
    free(level);
    set->scene.camera.z = FIXED(8, 1);
    return set;
}

enum {
    ARCADE_FRAME_WIDTH = 1001,
    ARCADE_FRAME_HEIGHT = 400,
};

static void *draw_arcade(void *picture) {
    struct test_scene *set = create_arcade();
    *(struct surface *)picture = set_draw(set, ARCADE_FRAME_WIDTH, ARCADE_FRAME_HEIGHT, 1, "auto");
    set_destroy(set);
    return NULL;
}

START_TEST(five_hundred_roofs_fit_in_a_thread_and_hide_nothing) {
    struct surface picture;
    pthread_t thread;
    ck_assert_int_eq(thread_start(&thread, draw_arcade, &picture), 0);
    pthread_join(thread, NULL);
    /* Only the sky has no red. */
    const uint32_t *above_horizon = surface_row(&picture, ARCADE_FRAME_HEIGHT / 2 - 10);
    ck_assert_uint_ne(above_horizon[ARCADE_FRAME_WIDTH / 2] >> 16, 0);
    ck_assert_uint_eq(above_horizon[ARCADE_FRAME_WIDTH / 2 + 2] >> 16, 0);
    surface_destroy(&picture);
}

START_TEST(an_inspected_column_leaves_no_row_out) {
    struct test_scene *set = set_create(
        "raybreach level 1\n[legend]\n# wall=#100000 top=30\n@ start=east ceiling=sky\n"
        ". ceiling=sky\na top=1 roof=1.1\nb top=2 roof=2.1\nc top=3 roof=3.1\nd top=4 roof=4.1\n"
        "e top=5 roof=5.1\nf top=6 roof=6.1\ng top=7 roof=7.1\nh top=8 roof=8.1\n"
        "i top=9 roof=9.1\nj top=10 roof=10.1\nk top=11 roof=11.1\n[map]\n"
        "@..............................a.b.c.d.e.f.g.h.i.j.k..#\n");
    static struct inspected_step steps[128];
    bool is_listed[1000] = {false};
    int most_spans = 0;
    int count = scene_inspect_column(&set->scene, 1001, 1000, 500, steps, ARRAY_LENGTH(steps));
    for (const struct inspected_step *step = steps; step < steps + count; step++) {
        most_spans = int_max(most_spans, step->span_count);
        for (int i = 0; i < step->span_count; i++) {
            for (int y = step->spans[i].top; y < step->spans[i].bottom; y++) {
                is_listed[y] = true;
            }
        }
    }
    ck_assert_int_ge(most_spans, SEPARATE_SPANS);
    for (int y = 0; y < ARRAY_LENGTH(is_listed); y++) {
        ck_assert_msg(is_listed[y], "row %d is in no span", y);
    }
    set_destroy(set);
}

START_TEST(an_overlay_takes_a_shape_for_every_pixel) {
    struct error error;
    struct surface picture;
    ck_assert(surface_create(&picture, 300, 240, &error));
    struct overlay *overlay = overlay_create();
    for (int i = 0; i < 300 * 240; i++) {
        overlay_add_rect(overlay, (struct rect){i % 300, i / 300, 1, 1}, WHITE, OVERLAY_OPAQUE);
    }
    struct renderer *renderer = renderer_create(1, "auto", &error);
    renderer_compose(renderer, NULL, overlay, &picture);
    ck_assert_int_eq(count_pixels(&picture, WHITE), 300 * 240);
    renderer_destroy(renderer);
    overlay_destroy(overlay);
    surface_destroy(&picture);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_nearest_of_the_most_sprites_shows, 0, 2);
    tcase_add_test(tests, a_sprite_shows_far_off_the_map_in_a_tiny_frame);
    tcase_add_test(tests, five_hundred_roofs_fit_in_a_thread_and_hide_nothing);
    tcase_add_test(tests, an_inspected_column_leaves_no_row_out);
    tcase_add_test(tests, an_overlay_takes_a_shape_for_every_pixel);
}
