#include "support/suite.h"
#include "ui/menu/menu.h"

static struct menu sample(void) {
    static const char *const choices[] = {"a", "b", "c"};
    struct menu menu;
    menu_begin(&menu, MENU_PANEL, "Sample");
    menu_add(&menu, MENU_HEADING, "Heading");
    menu_add(&menu, MENU_ACTION, "Action");
    menu_add(&menu, MENU_ACTION, "Disabled")->is_disabled = true;
    struct menu_item *choice = menu_add(&menu, MENU_CHOICE, "Choice");
    choice->choices = choices;
    choice->maximum = 2;
    struct menu_item *slider = menu_add(&menu, MENU_SLIDER, "Slider");
    slider->minimum = slider->value = 10;
    slider->maximum = 25;
    slider->step = 10;
    menu_add(&menu, MENU_ROW, "Row");
    menu_select(&menu, 0);
    return menu;
}

START_TEST(moving_skips_what_cannot_be_selected_and_wraps) {
    struct menu menu = sample();
    const int order[] = {1, 3, 4, 5, 1};
    for (int i = 0; i < 4; i++) {
        ck_assert_int_eq(menu.selected, order[i]);
        ck_assert_int_eq(menu_navigate(&menu, MENU_DOWN), MENU_MOVED);
    }
    for (int i = 3; i >= 0; i--) {
        ck_assert_int_eq(menu_navigate(&menu, MENU_UP), MENU_MOVED);
        ck_assert_int_eq(menu.selected, order[i]);
    }
}

START_TEST(choices_wrap_round) {
    struct menu menu = sample();
    menu_select(&menu, 2);
    ck_assert_int_eq(menu_navigate(&menu, MENU_LEFT), MENU_CHANGED);
    ck_assert_int_eq(menu.items[3].value, 2);
    ck_assert_int_eq(menu_navigate(&menu, MENU_CHOOSE), MENU_CHANGED);
    ck_assert_int_eq(menu.items[3].value, 0);
}

START_TEST(sliders_stop_at_their_ends) {
    struct menu menu = sample();
    menu_select(&menu, 4);
    ck_assert_int_eq(menu_navigate(&menu, MENU_LEFT), MENU_UNCHANGED);
    ck_assert_int_eq(menu_navigate(&menu, MENU_RIGHT), MENU_CHANGED);
    ck_assert_int_eq(menu.items[4].value, 20);
    ck_assert_int_eq(menu_navigate(&menu, MENU_RIGHT), MENU_CHANGED);
    ck_assert_int_eq(menu.items[4].value, 25);
    ck_assert_int_eq(menu_navigate(&menu, MENU_RIGHT), MENU_UNCHANGED);
}

START_TEST(actions_are_chosen_but_rows_are_not) {
    struct menu menu = sample();
    ck_assert_int_eq(menu_navigate(&menu, MENU_RIGHT), MENU_UNCHANGED);
    ck_assert_int_eq(menu_navigate(&menu, MENU_CHOOSE), MENU_CHOSEN);
    menu_select(&menu, 5);
    ck_assert_int_eq(menu_navigate(&menu, MENU_CHOOSE), MENU_UNCHANGED);
}

START_TEST(a_page_with_nothing_to_select_can_only_be_left) {
    struct menu menu;
    menu_begin(&menu, MENU_PANEL, "Empty");
    for (int round = 0; round < 2; round++) {
        menu_select(&menu, 3);
        for (enum menu_input input = MENU_UP; input < MENU_BACK; input++) {
            ck_assert_int_eq(menu_navigate(&menu, input), MENU_UNCHANGED);
        }
        ck_assert_int_eq(menu_navigate(&menu, MENU_BACK), MENU_CLOSED);
        menu_add(&menu, MENU_ACTION, "Disabled")->is_disabled = true;
    }
}

START_TEST(times_read_as_on_a_clock) {
    char text[MENU_TEXT_BYTES];
    menu_format_time(text, 65);
    ck_assert_str_eq(text, "1:05");
    menu_format_time(text, 3600 + 2 * 60 + 3);
    ck_assert_str_eq(text, "1:02:03");
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, moving_skips_what_cannot_be_selected_and_wraps);
    tcase_add_test(tests, choices_wrap_round);
    tcase_add_test(tests, sliders_stop_at_their_ends);
    tcase_add_test(tests, actions_are_chosen_but_rows_are_not);
    tcase_add_test(tests, a_page_with_nothing_to_select_can_only_be_left);
    tcase_add_test(tests, times_read_as_on_a_clock);
}
