#include "base/error.h"
#include "base/text.h"
#include "support/suite.h"

START_TEST(context_goes_before_the_cause) {
    struct error error;
    ck_assert(!error_set(&error, "%d bytes short", 3));
    ck_assert(!error_prefix(&error, "%s:%d", "a.bmp", 7));
    ck_assert_str_eq(error.text, "a.bmp:7: 3 bytes short");
}

START_TEST(names_cannot_steer_the_terminal) {
    struct error error;
    error_set(&error, "%s", "caf\xc3\xa9\033[2J\xc2\x9bH\n");
    ck_assert_str_eq(error.text, "caf\xc3\xa9?[2J??H?");
}

START_TEST(a_list_that_does_not_fit_ends_after_a_whole_name) {
    static const char *const names[] = {"red", "green", "blue", NULL};
    char text[sizeof "red, green or blue"];
    text_list_choices(text, sizeof text, names);
    ck_assert_str_eq(text, "red, green or blue");
    text_list_choices(text, sizeof text - 1, names);
    ck_assert_str_eq(text, "red, green...");
    text_list_choices(text, sizeof "red, green..", names);
    ck_assert_str_eq(text, "red...");
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_list_that_does_not_fit_ends_after_a_whole_name);
    tcase_add_test(tests, context_goes_before_the_cause);
    tcase_add_test(tests, names_cannot_steer_the_terminal);
}
