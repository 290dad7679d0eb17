#include "fixture.h"
#include "support/pixels.h"
#include "support/suite.h"
#include "ui/game_scene.h"
#include "ui/hud/feedback.h"
#include "ui/hud/held_gun.h"
#include "ui/hud/messages.h"
#include "ui/hud/timing.h"

#include <stdio.h>

enum {
    WIDTH = 320,
    HEIGHT = 240,
};

/* A room with no things in it, and `wall` in the middle of its east side. */
static struct fixture *room_with(char wall) {
    char text[256];
    snprintf(text, sizeof text,
             "raybreach level 1\n[legend]\n# wall=brick\n. floor=tile ceiling=ceiling\n"
             "S wall=brick secret=yes\nR door=yes key=red\n@ start=east\n[map]\n"
             "#########\n#....####\n#@...%c..#\n#....####\n#########\n",
             wall);
    return fixture_create(text);
}

/* How many pixels differ between the bare view and the world drawn from `camera`. */
static int differences_from(struct fixture *fixture, struct view_request request,
                            struct camera camera) {
    request.no_hud = true;
    struct surface frame = fixture_draw(fixture, &request, WIDTH, HEIGHT);
    struct surface expected;
    struct error error;
    ck_assert(surface_create(&expected, WIDTH, HEIGHT, &error));
    struct scene scene = {&fixture->game->world, &fixture->textures, fixture->lightmap, camera,
                          .caster = request.caster};
    renderer_draw(fixture->renderer, &scene, NULL, &expected);
    int count = count_differences(&frame, &expected);
    surface_destroy(&frame);
    surface_destroy(&expected);
    return count;
}

static struct camera camera_at(fixed x, fixed y, angle heading) {
    return (struct camera){x, y, FIXED_HALF, heading, camera_default_fov(WIDTH, HEIGHT), 0};
}

START_TEST(the_first_bare_frame_is_exactly_the_pose) {
    struct fixture *fixture = room_with('#');
    ck_assert(game_place_player(fixture->game, FIXED(9, 4), FIXED(7, 4), ANGLE_DEGREES(120)));
    struct view_request request = fixture_screen(fixture, SCREEN_BUSY);
    request.xray = false;
    request.tick_fraction = _i * FIXED_ONE;
    ck_assert_int_eq(
        differences_from(fixture, request, camera_at(FIXED(9, 4), FIXED(7, 4), ANGLE_DEGREES(120))),
        0);
    fixture_destroy(fixture);
}

START_TEST(the_camera_lies_between_ticks_and_bobs_only_if_asked) {
    struct fixture *fixture = room_with('#');
    fixture_run(fixture, (struct command){.forward = FIXED_ONE}, 20);
    const struct player *player = &fixture->game->player;
    struct camera camera = camera_at((player->previous_pose.x + player->pose.x) / 2, player->pose.y,
                                     ANGLE_QUARTER_TURN);
    struct view_request request = fixture_request(fixture);
    request.tick_fraction = FIXED_HALF;
    ck_assert_int_gt(differences_from(fixture, request, camera), 0);
    request.view_bob = false;
    ck_assert_int_eq(differences_from(fixture, request, camera), 0);
    fixture_destroy(fixture);
}

START_TEST(raising_the_gun_narrows_the_view) {
    struct fixture *fixture = room_with('#');
    fixture_run(fixture, (struct command){.buttons = COMMAND_RAISE}, TICKS_PER_SECOND);
    struct view_request request = fixture_request(fixture);
    request.fov = ANGLE_QUARTER_TURN;
    struct camera camera = camera_at(FIXED(3, 2), FIXED(5, 2), ANGLE_QUARTER_TURN);
    camera.fov = (ANGLE_QUARTER_TURN >> FIXED_BITS) * FIXED(7, 10);
    ck_assert_int_eq(differences_from(fixture, request, camera), 0);
    fixture_destroy(fixture);
}

START_TEST(the_tally_looks_back_from_the_exit) {
    struct fixture *fixture = room_with('#');
    struct view_request request = fixture_screen(fixture, SCREEN_TALLY);
    fixture->game->outcome = OUTCOME_FINISHED;
    struct surface finished = fixture_draw(fixture, &request, 320, 240);
    fixture->game->outcome = OUTCOME_PLAYING;
    game_place_player(fixture->game, FIXED(3, 2), FIXED(5, 2), ANGLE_DEGREES(270));
    struct surface turned = fixture_draw(fixture, &request, 320, 240);
    ck_assert_int_eq(count_differences(&finished, &turned), 0);
    surface_destroy(&finished);
    surface_destroy(&turned);
    fixture_destroy(fixture);
}

START_TEST(an_actor_shows_the_side_that_faces_the_player) {
    /* The guard at (8.5, 1.5) faces east. */
    const struct {
        fixed x, y;
        int column;
    } viewers[] = {{FIXED(21, 2), FIXED(3, 2), 0},
                   {FIXED(17, 2), FIXED(7, 2), 2},
                   {FIXED(13, 2), FIXED(7, 2), 3},
                   {FIXED(5, 2), FIXED(3, 2), 4}};
    static struct scene_lists lists;
    struct fixture *fixture = fixture_create(fixture_level);
    game_place_player(fixture->game, viewers[_i].x, viewers[_i].y, 0);
    struct view_request request = fixture_request(fixture);
    struct scene scene = game_scene_make(&lists, &request, (struct camera){0});
    ck_assert_int_eq(scene.sprite_count, 2);
    const struct image *first = scene.sprites[1].frame.sheet->levels;
    struct image frame = sheet_frame_image(scene.sprites[1].frame, 0);
    ck_assert_int_eq(frame.texels - first->texels, viewers[_i].column * first->stride / 8);
    fixture_destroy(fixture);
}

START_TEST(the_gun_moves_from_the_hip_to_the_middle) {
    struct rect hip = gun_area(&(struct appearance){0}, 512, 384);
    struct rect raised = gun_area(&(struct appearance){.raised = FIXED_ONE}, 512, 384);
    ck_assert_mem_eq(&raised, (&(struct rect){128, 192, 256, 192}), sizeof raised);
    ck_assert_int_eq(hip.x, raised.x + 80);
    ck_assert_int_eq(hip.y, raised.y);
    ck_assert_int_eq(gun_area(&(struct appearance){.lowered = FIXED_ONE}, 512, 384).y, 384);
}

START_TEST(the_crosshair_encloses_the_spread) {
    struct camera camera = {.fov = ANGLE_QUARTER_TURN};
    struct projection projection = projection_make(&camera, 1000, 500);
    ck_assert_int_eq(crosshair_radius(&projection, FIXED(1, 20)), 25);
}

static void pass_ticks(struct message_log *log, int ticks) {
    for (int i = 0; i < ticks; i++) {
        message_log_observe(log, log->tick + 1, &(struct tick_output){0});
    }
}

START_TEST(messages_queue_merge_and_expire) {
    struct message_log log = {0};
    const char *const messages[] = {"a", "b", "c", "c", "d"};
    for (int i = 0; i < 5; i++) {
        message_log_observe(&log, log.tick + 1, &(struct tick_output){.message = messages[i]});
    }
    ck_assert_int_eq(log.plain.count, 3);
    ck_assert_str_eq(log.plain.entries[0].text, "b");
    pass_ticks(&log, MESSAGE_TICKS - 1);
    ck_assert_int_eq(log.plain.count, 1);
    ck_assert_str_eq(log.plain.entries[0].text, "d");
    message_log_observe(&log, 1, &(struct tick_output){0}); /* another game */
    ck_assert_int_eq(log.plain.count, 0);
}

START_TEST(speech_waits_its_turn_and_no_plain_message_pushes_it_out) {
    struct message_log log = {0};
    const char *const lines[] = {"I have counted every door in this building, and you as well.",
                                 "Stop.",
                                 "a",
                                 "b",
                                 "c",
                                 "d"};
    for (int i = 0; i < 6; i++) {
        struct tick_output output = {.message = lines[i],
                                     .speaker = i < 2 ? SPEAKER_OVERSEER : SPEAKER_NONE};
        message_log_observe(&log, log.tick + 1, &output);
    }
    pass_ticks(&log, 4 * TICKS_PER_SECOND);
    ck_assert_str_eq(log.speech.entries[0].text, lines[0]);
    pass_ticks(&log, 3 * TICKS_PER_SECOND);
    ck_assert(log.speech.count == 1 && log.plain.count == 0);
    ck_assert_str_eq(log.speech.entries[0].text, "Stop.");
}

START_TEST(the_frame_rate_is_smoothed_and_ignores_pauses) {
    struct frame_clock clock = {0};
    frame_clock_start(&clock, 1);
    ck_assert_int_eq(frame_clock_rate(&clock), 0);
    frame_clock_start(&clock, 1 + 10000000);
    ck_assert_int_eq(frame_clock_rate(&clock), 100);
    frame_clock_start(&clock, INT64_C(60000000000));
    frame_clock_start(&clock, INT64_C(60026000000));
    ck_assert_int_eq(clock.interval_ns, 11000000);
}

/* After a look round, with the back turned so that the world behind the map is the same. */
static struct surface automap_of_room_with(char wall) {
    struct fixture *fixture = room_with(wall);
    fixture_run(fixture, (struct command){0}, TICKS_PER_SECOND);
    game_place_player(fixture->game, FIXED(3, 2), FIXED(5, 2), ANGLE_DEGREES(270));
    fixture->game->tally = (struct tally){0};
    struct view_request request = fixture_screen(fixture, SCREEN_AUTOMAP);
    struct surface frame = fixture_draw(fixture, &request, WIDTH, HEIGHT);
    fixture_destroy(fixture);
    return frame;
}

START_TEST(the_automap_shows_locks_but_not_secrets) {
    struct surface plain = automap_of_room_with('#');
    struct surface secret = automap_of_room_with('S');
    struct surface locked = automap_of_room_with('R');
    ck_assert_int_eq(count_differences(&plain, &secret), 0);
    ck_assert_int_eq(count_colour(&plain, key_colour(KEY_COLOUR_RED)), 0);
    ck_assert_int_gt(count_colour(&locked, key_colour(KEY_COLOUR_RED)), 8);
    surface_destroy(&plain);
    surface_destroy(&secret);
    surface_destroy(&locked);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_first_bare_frame_is_exactly_the_pose, 0, 2);
    tcase_add_test(tests, the_camera_lies_between_ticks_and_bobs_only_if_asked);
    tcase_add_test(tests, raising_the_gun_narrows_the_view);
    tcase_add_test(tests, the_tally_looks_back_from_the_exit);
    tcase_add_loop_test(tests, an_actor_shows_the_side_that_faces_the_player, 0, 4);
    tcase_add_test(tests, the_gun_moves_from_the_hip_to_the_middle);
    tcase_add_test(tests, the_crosshair_encloses_the_spread);
    tcase_add_test(tests, messages_queue_merge_and_expire);
    tcase_add_test(tests, speech_waits_its_turn_and_no_plain_message_pushes_it_out);
    tcase_add_test(tests, the_frame_rate_is_smoothed_and_ignores_pauses);
    tcase_add_test(tests, the_automap_shows_locks_but_not_secrets);
}
