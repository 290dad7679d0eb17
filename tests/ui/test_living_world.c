/* Glow, fog, animation, pictures and shadows, from a level's text and files to the pixels. */
#include "fixture.h"
#include "image/image_file.h"
#include "support/pixels.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    WIDTH = 160,
    HEIGHT = 120,
};

/* The player faces a wall from a tile and a half away. */
static struct fixture *facing(const char *wall, int light) {
    char text[400];
    snprintf(
        text, sizeof text,
        "raybreach level 1\nfog = none\n[legend]\n# wall=brick\nx %s\n. light=%d floor=#808080\n"
        "@ start=north\n[map]\nxxxxx\n#...#\n#.@.#\n#####",
        wall, light);
    return fixture_create(text);
}

static uint32_t pixel_at(struct fixture *fixture, int x, int y) {
    struct view_request request = fixture_request(fixture);
    request.no_hud = true;
    struct surface frame = fixture_draw(fixture, &request, WIDTH, HEIGHT);
    uint32_t pixel = surface_row(&frame, y)[x];
    surface_destroy(&frame);
    return pixel;
}

/* Rounded to the nearest of eight colours, since corners are a little darker. */
static uint32_t colour_at(struct fixture *fixture, int x, int y) {
    return (pixel_at(fixture, x, y) >> 7 & 0x010101) * 0xff;
}

static uint32_t middle_pixel(struct fixture *fixture) {
    return pixel_at(fixture, WIDTH / 2, HEIGHT / 2);
}

static void save_row(const char *path, uint32_t left, uint32_t right) {
    struct error error;
    ck_assert(
        image_file_save_png(&(struct surface){(uint32_t[]){left, right}, 2, 1, 2}, path, &error));
}

START_TEST(the_colours_of_a_glow_file_show_in_the_dark) {
    save_row("panel.png", 0x00ff00, 0xff0000);
    save_row("panel.glow.png", 0x000000, 0xff0000);
    struct fixture *fixture = facing("wall=panel.png", 0);
    ck_assert_uint_eq(pixel_at(fixture, WIDTH / 2 - 9, HEIGHT / 2), 0x000000);
    ck_assert_uint_eq(pixel_at(fixture, WIDTH / 2 + 9, HEIGHT / 2), 0xff0000);
    fixture_destroy(fixture);
}

START_TEST(frames_play_in_turn) {
    save_row("green.png", 0x00ff00, 0x00ff00);
    struct fixture *fixture = facing(_i == 0 ? "wall=#ff0000,green.png,#0000ff"
                                             : "wall=brick picture=#ff0000,green.png,#0000ff",
                                     100);
    for (int i = 0; i < 4; i++) {
        ck_assert_uint_eq(colour_at(fixture, WIDTH / 2, HEIGHT / 2), 0xff0000U >> i % 3 * 8);
        fixture_run(fixture, (struct command){0}, TICKS_PER_FRAME);
    }
    fixture_destroy(fixture);
}

START_TEST(a_file_may_still_have_a_comma_in_its_name) {
    save_row("a,b.png", 0x00ff00, 0x00ff00);
    struct fixture *fixture = facing("wall=a,b.png", 100);
    ck_assert_uint_eq(colour_at(fixture, WIDTH / 2, HEIGHT / 2), 0x00ff00);
    fixture_destroy(fixture);
}

START_TEST(built_in_liquids_and_machines_move) {
    static const char *const walls[] = {"wall=water", "wall=slime", "wall=molten", "wall=fan",
                                        "wall=screen"};
    struct fixture *fixture = facing(walls[_i], 100);
    struct view_request request = fixture_request(fixture);
    request.no_hud = true;
    struct surface before = fixture_draw(fixture, &request, WIDTH, HEIGHT);
    fixture_run(fixture, (struct command){0}, TICKS_PER_FRAME);
    struct surface after = fixture_draw(fixture, &request, WIDTH, HEIGHT);
    ck_assert_int_gt(count_differences(&before, &after), 50);
    surface_destroy(&before);
    surface_destroy(&after);
    fixture_destroy(fixture);
}

START_TEST(a_picture_is_the_right_way_round_at_its_height) {
    save_row("sign.png", 0x00ff00, 0xff0000);
    struct fixture *fixture =
        facing("wall=#0000ff picture=sign.png picture-z=0.5 picture-width=0.5", 100);
    ck_assert_uint_eq(colour_at(fixture, WIDTH / 2 - 9, HEIGHT / 2), 0x00ff00);
    ck_assert_uint_eq(colour_at(fixture, WIDTH / 2 + 9, HEIGHT / 2), 0xff0000);
    /* A tile is 82 pixels there. */
    ck_assert_uint_eq(colour_at(fixture, WIDTH / 2 + 22, HEIGHT / 2), 0x0000ff);
    ck_assert_uint_eq(colour_at(fixture, WIDTH / 2 + 9, HEIGHT / 2 - 12), 0x0000ff);
    fixture_destroy(fixture);
}

START_TEST(the_ground_fades_into_the_sky_and_a_tunnel_into_darkness) {
    struct fixture *open = fixture_create(
        "raybreach level 1\nsky = #8090f8\n[legend]\n@ start=east ceiling=sky\n[map]\n@");
    uint32_t sky = pixel_at(open, WIDTH / 2, HEIGHT / 2 - 1), ground = middle_pixel(open);
    for (int channel = 0; channel < COLOUR_COUNT; channel++) {
        ck_assert_int_le(abs(rgb_channel(sky, channel) - rgb_channel(ground, channel)), 1);
    }
    struct fixture *tunnel =
        fixture_create("raybreach level 1\nfog = 4\n[legend]\n# wall=lab\n. top=1\n@ "
                       "start=east\n[map]\n########\n#@.....#\n########");
    ck_assert_uint_eq(middle_pixel(tunnel), 0);
    fixture_destroy(open);
    fixture_destroy(tunnel);
}

START_TEST(a_thing_has_a_shadow_on_its_own_floor_only) {
    static const char *const maps[] = {"@...", "@.o.", "@_..", "@_o."};
    uint32_t pixels[4];
    for (int i = 0; i < 4; i++) {
        char text[300];
        snprintf(
            text, sizeof text,
            "raybreach level 1\nfog = none\nsun = none\n[legend]\n. floor=#808080 ceiling=sky\n"
            "_ like=. z=0.125\no like=. thing=barrel\n@ like=. start=east\n[map]\n%s",
            maps[i]);
        struct fixture *fixture = fixture_create(text);
        /* Just before the barrel's foot. */
        pixels[i] = pixel_at(fixture, WIDTH / 2, HEIGHT / 2 + 32);
        fixture_destroy(fixture);
    }
    ck_assert_uint_lt(pixels[1] & 0xff, (pixels[0] & 0xff) * 2 / 3);
    ck_assert_uint_eq(pixels[3], pixels[2]);
}

START_TEST(a_shot_lights_the_wall_and_marks_it) {
    struct fixture *fixture = facing("wall=#f8f8f8", 20);
    uint32_t dim = pixel_at(fixture, WIDTH / 2 - 20, HEIGHT / 2);
    struct view_request request = fixture_request(fixture);
    request.no_hud = true;
    struct surface before = fixture_draw(fixture, &request, WIDTH, HEIGHT);
    fixture_run(fixture, (struct command){.buttons = COMMAND_FIRE}, 2);
    ck_assert_uint_gt(pixel_at(fixture, WIDTH / 2 - 20, HEIGHT / 2) >> 16, (dim >> 16) + 20);
    fixture_run(fixture, (struct command){0}, 10 * TICKS_PER_SECOND);
    struct surface after = fixture_draw(fixture, &request, WIDTH, HEIGHT);
    int marked = count_differences(&before, &after);
    ck_assert(marked > 10 && marked < 120);
    surface_destroy(&before);
    surface_destroy(&after);
    fixture_destroy(fixture);
}

START_TEST(a_distant_sprite_settles_to_its_mean) {
    uint16_t texels[8 * 8];
    for (int i = 0; i < 8 * 8; i++) {
        texels[i] = (i + i / 8) % 2 == 0 ? 0x7c00 : 0x001f;
    }
    struct sprite_sheet sheet;
    struct error error;
    ck_assert(sprite_sheet_create(&sheet, &(struct image){texels, 8, 8, 8},
                                  &(struct glow_colours){0}, 2, 1, &error));
    struct image far = sheet_frame_image((struct sheet_frame){&sheet, 1, 0},
                                         sprite_sheet_level_for(&sheet, 2 * FIXED_ONE));
    ck_assert(far.width == 2 && far.height == 4);
    ck_assert_uint_eq(far.texels[0], 16 << 10 | 16);
    sprite_sheet_destroy(&sheet);
}

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, the_colours_of_a_glow_file_show_in_the_dark);
    tcase_add_loop_test(tests, frames_play_in_turn, 0, 2);
    tcase_add_test(tests, a_file_may_still_have_a_comma_in_its_name);
    tcase_add_loop_test(tests, built_in_liquids_and_machines_move, 0, 5);
    tcase_add_test(tests, a_picture_is_the_right_way_round_at_its_height);
    tcase_add_test(tests, the_ground_fades_into_the_sky_and_a_tunnel_into_darkness);
    tcase_add_test(tests, a_thing_has_a_shadow_on_its_own_floor_only);
    tcase_add_test(tests, a_shot_lights_the_wall_and_marks_it);
    tcase_add_test(tests, a_distant_sprite_settles_to_its_mean);
}
