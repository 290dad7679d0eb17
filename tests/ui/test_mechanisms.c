/* What the HUD and the automap show of a level's mechanisms, as read from a terminal's labels. */
#include "fixture.h"
#include "support/suite.h"

#include <string.h>

static const char level[] = "raybreach level 1\n"
                            "[legend]\n"
                            "# wall=brick\n"
                            ". floor=tile top=3\n"
                            "S wall=steel switch=alarm read=\"Nobody is on duty tonight.\"\n"
                            "L floor=plate top=3 lift=1\n"
                            "T floor=plate top=3 teleport=far\n"
                            "F floor=tile top=3 tag=far\n"
                            "G door=steel tag=gate\n"
                            "@ like=. start=east\n"
                            "[events]\n"
                            "alarm = overseer \"I see you.\", timer 75 late\n"
                            "late = open gate\n"
                            "[map]\n"
                            "#########\n"
                            "#.L.##TF#\n"
                            "#.@S#####\n"
                            "#...G...#\n"
                            "#########\n";

static bool shows(struct fixture *fixture, enum screen screen, const char *text) {
    static struct labels labels;
    struct view_request request = fixture_screen(fixture, screen);
    struct surface frame;
    struct error error;
    ck_assert(surface_create(&frame, 80, 48, &error));
    view_draw(fixture->view, &request, &frame, &labels);
    surface_destroy(&frame);
    bool is_found = false;
    for (int i = 0; i < labels.count; i++) {
        is_found |= strstr(labels.items[i].text, text) != NULL;
    }
    return is_found;
}

START_TEST(the_legend_has_only_what_has_been_seen) {
    struct fixture *fixture = fixture_create(level);
    fixture_run(fixture, (struct command){0}, 10);
    ck_assert(shows(fixture, SCREEN_AUTOMAP, "Switch") && shows(fixture, SCREEN_AUTOMAP, "Lift"));
    ck_assert(!shows(fixture, SCREEN_AUTOMAP, "Teleporter"));
    game_place_player(fixture->game, FIXED(15, 2), FIXED(3, 2), ANGLE_DEGREES(270));
    ck_assert(shows(fixture, SCREEN_AUTOMAP, "Teleporter"));
    fixture_destroy(fixture);
}

START_TEST(a_terminal_the_overseer_and_the_countdown_show_together) {
    const char *const texts[] = {"Nobody is on duty", "[F] Close", "OVERSEER", "I see you.",
                                 "1:15"};
    struct fixture *fixture = fixture_create(level);
    ck_assert(!shows(fixture, SCREEN_PLAY, texts[_i]));
    fixture_run(fixture, (struct command){.buttons = COMMAND_USE}, 10);
    ck_assert(shows(fixture, SCREEN_PLAY, texts[_i]));
    fixture_destroy(fixture);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_legend_has_only_what_has_been_seen);
    tcase_add_loop_test(tests, a_terminal_the_overseer_and_the_countdown_show_together, 0, 5);
}
