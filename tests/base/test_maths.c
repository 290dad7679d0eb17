#include "base/angle.h"
#include "base/random.h"
#include "support/suite.h"

#include <math.h>

static double radians(angle value) {
    return ldexp(value, -31) * M_PI;
}

START_TEST(sine_is_within_its_stated_error) {
    struct random random = {1};
    double worst = 0;
    for (int i = 0; i < 100000; i++) {
        angle value = i < 8 ? (angle)i << 29 : random_next(&random);
        worst = fmax(worst, fabs(ldexp(angle_sin_q30(value), -30) - sin(radians(value))));
    }
    ck_assert_double_lt(worst, 4e-7);
}

START_TEST(headings_run_clockwise_from_north) {
    ck_assert_int_eq(angle_dx(0), 0);
    ck_assert_int_eq(angle_dy(0), -FIXED_ONE);
    ck_assert_int_eq(angle_dx(ANGLE_DEGREES(90)), FIXED_ONE);
    ck_assert_int_eq(angle_dy(ANGLE_DEGREES(180)), FIXED_ONE);
    ck_assert_uint_eq(angle_of(-5, 0), ANGLE_DEGREES(270));
    ck_assert_uint_eq(angle_from_degrees(fixed_from_int(-90)), ANGLE_DEGREES(270));
}

START_TEST(a_vector_gives_back_its_heading_and_length) {
    struct random random = {2};
    for (int i = 0; i < 10000; i++) {
        angle heading = random_next(&random);
        fixed dx = (fixed)lround(sin(radians(heading)) * 1000 * FIXED_ONE);
        fixed dy = (fixed)lround(-cos(radians(heading)) * 1000 * FIXED_ONE);
        ck_assert_double_lt(fabs((double)angle_between(heading, angle_of(dx, dy))), 128);
        ck_assert_double_eq_tol(fixed_hypot(dx, dy), 1000.0 * FIXED_ONE, 2);
    }
}

START_TEST(square_roots_round_down) {
    ck_assert_uint_eq(int_sqrt(0), 0);
    ck_assert_uint_eq(int_sqrt(24), 4);
    ck_assert_uint_eq(int_sqrt(25), 5);
    ck_assert_uint_eq(int_sqrt(UINT64_MAX), UINT32_MAX);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, sine_is_within_its_stated_error);
    tcase_add_test(tests, headings_run_clockwise_from_north);
    tcase_add_test(tests, a_vector_gives_back_its_heading_and_length);
    tcase_add_test(tests, square_roots_round_down);
}
