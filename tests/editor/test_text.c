/* Which lines a change touches. */
#include "editor/fixture.h"

#define OWN OWN_GLYPHS_COMMENT

START_TEST(a_change_touches_only_its_own_lines) {
    struct editor *editor =
        open_text("\xef\xbb\xbf; Mine.\r\nRAYBREACH level 1\r\n[Legend]\r\n"
                  "#\twall=Brick \r\n.  top = 2.0  floor=tile\r\n\r\n; Rows:\r\n"
                  "[map]\r\n####  \r\n; half way\r\n#..#\t\r\n####\r\n"
                  "[places]\r\n 1,1   start=east");
    const char *before = text_of(editor);
    do_at(editor, 2, 1, EDIT_RAISE);
    do_at(editor, 2, 1, EDIT_RAISE);
    do_at(editor, 2, 1, EDIT_THING);
    type_text(editor, "barrel");
    ck_assert_str_eq(text_of(editor), "\xef\xbb\xbf; Mine.\r\nRAYBREACH level 1\r\n[Legend]\r\n"
                                      "#\twall=Brick \r\n.  top = 2.0  floor=tile\r\n" OWN "\r\n"
                                      ", floor=tile z=0.5 top=2\r\n\r\n; Rows:\r\n"
                                      "[map]\r\n####  \r\n; half way\r\n#.,#\t\r\n####\r\n"
                                      "[places]\r\n 1,1   start=east\r\n2,1 thing=barrel");
    do_at(editor, 2, 1, EDIT_REMOVE);
    do_at(editor, 2, 1, EDIT_LOWER);
    do_at(editor, 2, 1, EDIT_LOWER);
    ck_assert_str_eq(text_of(editor), before);
    editor_close(editor);
}

START_TEST(digging_through_the_edge_grows_the_map_and_moves_the_places) {
    struct editor *editor = open_text(ROOM_HEAD "[map]\n###\n#.#\n###\n[places]\n1,1 start=east\n");
    do_at(editor, 0, 1, EDIT_WALL);
    ck_assert_int_eq(editor->aim.x, 1);
    do_at(editor, 2, 0, EDIT_WALL);
    do_at(editor, 2, 3, EDIT_WALL);
    ck_assert_str_eq(text_of(editor),
                     ROOM_HEAD "[map]\n ###\n##.#\n#..#\n##.#\n ###\n[places]\n2,2 start=east\n");
    editor_close(editor);
}

START_TEST(a_thing_that_fits_in_keeps_its_floor_when_the_one_beside_it_moves) {
    struct editor *editor =
        open_text(ROOM_HEAD "g thing=guard\n@ start=east\n[map]\n######\n#g..@#\n######\n");
    do_at(editor, 2, 1, EDIT_RAISE);
    ck_assert_str_eq(cell_text(editor, 1, 1), "floor=tile top=2 thing=guard");
    ck_assert_str_eq(cell_text(editor, 2, 1), "floor=tile z=0.25 top=2");
    editor_close(editor);
}

START_TEST(a_thing_stays_in_its_layer_until_it_is_changed) {
    struct editor *editor =
        open_text(ROOM_HEAD "g thing=guard\n" ROOM_MAP
                            "[things]\n.\n.\n..g\n.\n.\n[places]\n1,1 start=east\n");
    do_at(editor, 2, 2, EDIT_RAISE);
    ck_assert_ptr_nonnull(strstr(text_of(editor), "\n..g\n"));
    do_at(editor, 2, 2, EDIT_TURN);
    ck_assert_ptr_nonnull(strstr(text_of(editor), "\n...\n"));
    ck_assert_str_eq(cell_text(editor, 2, 2), "floor=tile z=0.25 top=2 thing=guard facing=225");
    ck_assert_int_eq(editor_level(editor)->thing_count, 1);
    editor_close(editor);
}

START_TEST(the_places_take_over_when_the_glyphs_run_out) {
    struct editor *editor = open_text(ROOM);
    struct draft *draft = &editor->draft;
    struct error error;
    for (int i = 0; i < 200; i++) {
        *draft_stage(draft, 10 + i % 20, i / 20) = (struct description){
            .values[ATTRIBUTE_TOP] = pool_number(&draft->strings, FIXED(20 + i, 16))};
    }
    ck_assert_msg(draft_write_cells(draft, &error), "%s", error.text);
    for (int i = 0; i < 200; i++) {
        ck_assert_int_eq(draft_kind(draft, 10 + i % 20, i / 20)->top_z, FIXED(20 + i, 16));
    }
    draft_abandon(draft);
    ck_assert_str_eq(text_of(editor), ROOM);
    editor_close(editor);
}

START_TEST(every_number_is_written_so_that_it_reads_back) {
    struct string_pool strings = {0};
    for (fixed value = -3 * FIXED_ONE; value < 3 * FIXED_ONE; value += 997) {
        fixed read = 0;
        ck_assert(span_to_fixed(span_of(pool_number(&strings, value)), ROUND_TO_NEAREST, &read));
        ck_assert_int_eq(read, value);
    }
    ck_assert_str_eq(pool_number(&strings, -FIXED(1, 4)), "-0.25");
    pool_destroy(&strings);
}

START_TEST(a_refused_change_leaves_the_text_and_what_can_be_redone) {
    struct editor *editor = open_text(ROOM);
    do_at(editor, 3, 2, EDIT_WALL);
    const char *built = text_of(editor);
    editor_command(editor, EDIT_UNDO);
    static const char *const wrong[] = {"z=99", "floor=nonesuch", "colour=red", "thing=dodo"};
    do_at(editor, 3, 2, EDIT_ATTRIBUTES);
    type_text(editor, wrong[_i]);
    ck_assert(editor->is_message_bad);
    ck_assert_int_eq(editor_focus(editor), FOCUS_PROMPT);
    ck_assert_str_eq(text_of(editor), ROOM);
    editor_command(editor, EDIT_BACK);
    editor_command(editor, EDIT_REDO);
    ck_assert_str_eq(text_of(editor), built);
    editor_close(editor);
}

START_TEST(settings_and_events_are_typed) {
    struct editor *editor = open_text(ROOM);
    editor_command(editor, EDIT_SETTINGS);
    editor_command(editor, EDIT_CHOOSE);
    editor_type(editor, 0xc9);
    editor_type(editor, '\033');
    editor_type(editor, 0x20ac);
    editor_command(editor, EDIT_BACKSPACE);
    type_text(editor, "cole");
    editor_command(editor, EDIT_BACK);
    editor_command(editor, EDIT_EVENTS);
    editor_command(editor, EDIT_CHOOSE);
    type_text(editor, "start=say \"Hi, you\"");
    ck_assert_str_eq(text_of(editor),
                     "raybreach level 1\nname = \xc3\x89"
                     "cole\n[legend]\n# wall=brick\n. floor=tile top=2\n" ROOM_MAP
                     "[places]\n1,1 start=east\n\n[events]\nstart = say \"Hi, you\"\n");
    editor_close(editor);
}

void add_text_tests(TCase *tests) {
    tcase_add_test(tests, a_change_touches_only_its_own_lines);
    tcase_add_test(tests, digging_through_the_edge_grows_the_map_and_moves_the_places);
    tcase_add_test(tests, a_thing_that_fits_in_keeps_its_floor_when_the_one_beside_it_moves);
    tcase_add_test(tests, a_thing_stays_in_its_layer_until_it_is_changed);
    tcase_add_test(tests, the_places_take_over_when_the_glyphs_run_out);
    tcase_add_test(tests, every_number_is_written_so_that_it_reads_back);
    tcase_add_loop_test(tests, a_refused_change_leaves_the_text_and_what_can_be_redone, 0, 4);
    tcase_add_test(tests, settings_and_events_are_typed);
}
