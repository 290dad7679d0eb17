/* An enemy that the program has never heard of, made of text and a picture. */
#include "bot/trial.h"
#include "fixture.h"
#include "image/image_file.h"
#include "support/scratch.h"
#include "support/suite.h"

enum {
    KNIGHT_RGB = 0x00ff00
};

static const char knight[] = "[knight]\n"
                             "like = guard\n"
                             "sprite = knight.png\n"
                             "health = 60\n"
                             "loot = key-red\n"
                             "attack = wind-up 30 warn, fire 10 bolt x3\n";

static const char hall[] = "raybreach level 1\nfog = none\n[legend]\n# wall=brick\n. floor=tile\n"
                           "@ start=east\nk thing=knight facing=west\nR door=yes key=red\n"
                           "E exit=yes\n[map]\n##########\n#@..k..RE#\n##########\n";

static void draw_sheet(void) {
    struct surface sheet;
    struct error error;
    ck_assert(surface_create(&sheet, 256, 256, &error));
    for (int i = 0; i < sheet.stride * sheet.height; i++) {
        sheet.pixels[i] = KNIGHT_RGB;
    }
    ck_assert(image_file_save_png(&sheet, "knight.png", &error));
    surface_destroy(&sheet);
}

START_TEST(it_is_drawn_attacks_dies_and_drops_its_loot) {
    draw_sheet();
    struct fixture *fixture = fixture_create_with_defs(knight, hall);
    struct game *game = fixture->game;
    struct view_request request = fixture_request(fixture);
    request.no_hud = true;
    struct surface picture = fixture_draw(fixture, &request, 320, 200);
    uint32_t pixel = surface_row(&picture, 120)[160];
    ck_assert_msg((pixel & 0xff00ff) == 0 && pixel >= 0x00f000, "%06x", pixel);
    surface_destroy(&picture);

    ck_assert_int_eq(game->entities[0].health, 60);
    fixture_run(fixture, (struct command){0}, 3 * TICKS_PER_SECOND);
    ck_assert_int_lt(game->player.inventory.health, MAX_HEALTH);

    struct trial result;
    struct error error;
    ck_assert(trial_run(&result, game, false, &error));
    ck_assert(result.verdict == VERDICT_FINISHED && game->tally.kills == 1);
    fixture_destroy(fixture);
}

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, it_is_drawn_attacks_dies_and_drops_its_loot);
}
