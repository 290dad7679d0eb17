#include "fixture.h"
#include "support/pixels.h"
#include "support/suite.h"
#include "ui/lab/difference.h"

#include <math.h>
#include <string.h>

static void press(struct lab *lab, enum lab_key key, int times) {
    for (int i = 0; i < times; i++) {
        lab_press(lab, key);
    }
}

START_TEST(views_cycle_by_name_and_close) {
    const char *const names[] = {"compare", "difference", "rays", "precision", "off"};
    struct lab lab = {0};
    for (int i = 0; i < 5; i++) {
        lab_cycle(&lab);
        ck_assert_str_eq(lab_view_name(lab.view), names[i]);
    }
}

START_TEST(precision_runs_from_full_down_to_8_bits_and_1024_angles) {
    struct lab lab = {.view = LAB_PRECISION};
    press(&lab, LAB_KEY_LEFT_BRACKET, 40);
    press(&lab, LAB_KEY_FULL_STOP, 40);
    ck_assert_int_eq(lab_precision(&lab).fraction_bits, 8);
    ck_assert_int_eq(lab_precision(&lab).angle_bits, 32);
    press(&lab, LAB_KEY_RIGHT_BRACKET, 40);
    press(&lab, LAB_KEY_COMMA, 40);
    ck_assert_int_eq(lab_precision(&lab).fraction_bits, 16);
    ck_assert_int_eq(lab_precision(&lab).angle_bits, 10);
}

START_TEST(the_picked_column_stays_in_the_picture) {
    struct lab lab = {.view = LAB_RAYS};
    ck_assert_int_eq(lab_pick_column(&lab, 640), 320);
    press(&lab, LAB_KEY_RIGHT_BRACKET, 1000);
    ck_assert_int_eq(lab_pick_column(&lab, 640), 639);
    press(&lab, LAB_KEY_LEFT_BRACKET, 1000);
    ck_assert_int_eq(lab_pick_column(&lab, 640), 0);
}

START_TEST(the_picked_column_sweeps_fast_and_comes_back_singly) {
    struct lab lab = {.view = LAB_RAYS};
    press(&lab, LAB_KEY_RIGHT_BRACKET, 3);
    ck_assert_int_eq(lab_pick_column(&lab, 640), 323);
    press(&lab, LAB_KEY_RIGHT_BRACKET, 45);
    ck_assert_int_eq(lab_pick_column(&lab, 640), 639);
    press(&lab, LAB_KEY_LEFT_BRACKET, 1);
    ck_assert_int_eq(lab_pick_column(&lab, 640), 638);
}

START_TEST(stepping_stops_where_the_ray_does) {
    struct fixture *fixture = fixture_create(fixture_level);
    game_place_player(fixture->game, FIXED(7, 2), FIXED(5, 2), ANGLE_DEGREES(270));
    struct view_request request = fixture_screen(fixture, SCREEN_RAYS);
    press(&fixture->lab, LAB_KEY_FULL_STOP, 50);
    struct surface frame = fixture_draw(fixture, &request, 320, 240);
    ck_assert_int_eq(lab_pick_step(&fixture->lab, LAB_MAX_STEPS),
                     2); /* x = 3, 2 and the wall at 1 */
    surface_destroy(&frame);
    fixture_destroy(fixture);
}

static const char *find_label(const struct labels *labels, const char *start) {
    for (int i = 0; i < labels->count; i++) {
        if (strncmp(labels->items[i].text, start, strlen(start)) == 0) {
            return labels->items[i].text + strlen(start);
        }
    }
    ck_abort_msg("no label starts with %s", start);
    return "";
}

START_TEST(the_fixed_casters_integers_are_the_decimals_scaled_up) {
    struct fixture *fixture = fixture_create(fixture_level);
    game_place_player(fixture->game, FIXED(17, 7), FIXED(16, 7), ANGLE_DEGREES(83));
    struct view_request request = fixture_screen(fixture, SCREEN_RAYS);
    request.caster = _i ? &caster_fixed : &caster_float;
    static struct labels labels;
    struct surface frame;
    struct error error;
    ck_assert(surface_create(&frame, 80, 48, &error));
    view_draw(fixture->view, &request, &frame, &labels);

    double x, y, depth, scale;
    int fixed_x, fixed_y, fixed_depth, fixed_scale;
    ck_assert(sscanf(find_label(&labels, "Ray "), "%*[^(](%lf, %lf)", &x, &y) == 2);
    ck_assert(sscanf(find_label(&labels, "Scale ="), "%*[^=]= %*f / %lf = %lf", &depth, &scale) ==
              2);
    ck_assert(sscanf(find_label(&labels, "Fixed: ray"), " (%d, %d)", &fixed_x, &fixed_y) == 2);
    ck_assert(sscanf(find_label(&labels, "Fixed: depth"), "%d / 2^16, scale %d", &fixed_depth,
                     &fixed_scale) == 2);
    ck_assert_double_eq_tol(ldexp(fixed_x, -28), x, 0.001);
    ck_assert_double_eq_tol(ldexp(fixed_y, -28), y, 0.001);
    ck_assert_double_eq_tol(ldexp(fixed_depth, -16), depth, 0.001);
    ck_assert_double_eq_tol(ldexp(fixed_scale, -8), scale, 0.1);
    surface_destroy(&frame);
    fixture_destroy(fixture);
}

START_TEST(bare_compare_is_the_two_casters_pictures) {
    struct fixture *fixture = fixture_create(fixture_level);
    game_place_player(fixture->game, FIXED(17, 7), FIXED(16, 7), ANGLE_DEGREES(83));
    struct view_request request = fixture_screen(fixture, SCREEN_COMPARE);
    request.no_hud = true;
    struct surface both = fixture_draw(fixture, &request, 640 + _i, 240);
    request.lab = NULL;
    for (int side = 0; side < 2; side++) {
        request.caster = side ? &caster_fixed : &caster_float;
        struct surface alone = fixture_draw(fixture, &request, 320, 240);
        struct surface half = surface_part(&both, (struct rect){side * (320 + _i), 0, 320, 240});
        ck_assert_int_eq(count_differences(&half, &alone), 0);
        surface_destroy(&alone);
    }
    surface_destroy(&both);
    fixture_destroy(fixture);
}

static int count_heat(struct fixture *fixture, const struct view_request *request) {
    struct surface frame = fixture_draw(fixture, request, 640, 240);
    struct surface map = surface_part(&frame, (struct rect){320, 0, 320, 240});
    int count = 0;
    for (int level = 0; level < HEAT_LEVELS; level++) {
        count += count_colour(&map, heat_colour(level));
    }
    surface_destroy(&frame);
    return count;
}

START_TEST(the_error_grows_as_bits_are_taken_away) {
    struct fixture *fixture = fixture_create(fixture_level);
    game_place_player(fixture->game, FIXED(17, 7), FIXED(16, 7), ANGLE_DEGREES(83));
    struct view_request request = fixture_screen(fixture, SCREEN_PRECISION);
    request.no_hud = true;
    press(&fixture->lab, LAB_KEY_RIGHT_BRACKET, 40);
    press(&fixture->lab, LAB_KEY_FULL_STOP, 40);
    int at_best = count_heat(fixture, &request);
    press(&fixture->lab, LAB_KEY_LEFT_BRACKET, 40);
    press(&fixture->lab, LAB_KEY_COMMA, 40);
    ck_assert_int_gt(count_heat(fixture, &request), 5 * at_best);
    fixture_destroy(fixture);
}

START_TEST(heat_follows_the_worst_channel) {
    uint32_t reference[] = {0x505050, 0x101010, 0x101010, 0x00ff00};
    uint32_t other[] = {0x505050, 0x101011, 0x201108, 0x000000};
    ck_assert_int_eq(difference_paint_heat(&(struct surface){reference, 2, 2, 2},
                                           &(struct surface){other, 2, 2, 2}),
                     3);
    const uint32_t expected[] = {0x1e1e1e, heat_colour(0), heat_colour(2), heat_colour(5)};
    ck_assert_mem_eq(reference, expected, sizeof expected);
}

START_TEST(edge_error_is_of_walls_and_knows_a_stray_ray) {
    const struct inspected_step a[] = {
        {1, 0, EAST, .spans = {{SPAN_FLOOR, 90, 100}}, .span_count = 1},
        {2, 0, EAST, .spans = {{SPAN_FLOOR, 70, 90}, {SPAN_WALL, 30, 70}}, .span_count = 2}};
    struct inspected_step b[] = {{1, 0, EAST, .spans = {{SPAN_FLOOR, 72, 100}}, .span_count = 1},
                                 {2, 0, EAST, .spans = {{SPAN_WALL, 27, 72}}, .span_count = 1}};
    ck_assert_int_eq(difference_edge_error((struct ray_path){a, 2}, (struct ray_path){a, 2}), 0);
    ck_assert_int_eq(difference_edge_error((struct ray_path){a, 2}, (struct ray_path){b, 2}), 3);
    b[1].direction = SOUTH;
    ck_assert_int_eq(difference_edge_error((struct ray_path){a, 2}, (struct ray_path){b, 2}),
                     EDGE_ERROR_STRAY);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, views_cycle_by_name_and_close);
    tcase_add_test(tests, precision_runs_from_full_down_to_8_bits_and_1024_angles);
    tcase_add_test(tests, the_picked_column_stays_in_the_picture);
    tcase_add_test(tests, the_picked_column_sweeps_fast_and_comes_back_singly);
    tcase_add_test(tests, stepping_stops_where_the_ray_does);
    tcase_add_loop_test(tests, the_fixed_casters_integers_are_the_decimals_scaled_up, 0, 2);
    tcase_add_loop_test(tests, bare_compare_is_the_two_casters_pictures, 0, 2);
    tcase_add_test(tests, the_error_grows_as_bits_are_taken_away);
    tcase_add_test(tests, heat_follows_the_worst_channel);
    tcase_add_test(tests, edge_error_is_of_walls_and_knows_a_stray_ray);
}
