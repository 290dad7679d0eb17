/* Each tool, as a user works it. */
#include "editor/fixture.h"

#include <sys/stat.h>

static void select_area(struct editor *editor, int x, int y, int other_x, int other_y) {
    do_at(editor, x, y, EDIT_SELECT);
    do_at(editor, other_x, other_y, EDIT_SELECT);
}

static void build_wall_across(struct editor *editor) {
    select_area(editor, 3, 1, 3, 3);
    editor_command(editor, EDIT_WALL);
    editor_command(editor, EDIT_BACK);
    do_at(editor, 5, 2, EDIT_EXIT);
}

static int count_problems(struct editor *editor) {
    wait_ticks(editor, TICKS_PER_SECOND);
    return editor->findings.error_count;
}

START_TEST(an_exit_out_of_reach_is_marked_until_a_door_leads_to_it) {
    struct editor *editor = open_text(ROOM);
    build_wall_across(editor);
    ck_assert_int_eq(count_problems(editor), 1);
    ck_assert_ptr_nonnull(findings_at(&editor->findings, 5, 2));
    do_at(editor, 3, 2, EDIT_DOOR);
    ck_assert_int_eq(count_problems(editor), 0);
    do_at(editor, 3, 2, EDIT_DOOR);
    ck_assert_int_eq(draft_kind(&editor->draft, 3, 2)->key, KEY_COLOUR_RED);
    ck_assert_int_eq(count_problems(editor), 1);
    do_at(editor, 2, 3, EDIT_THING);
    type_text(editor, "key-r");
    ck_assert_int_eq(count_problems(editor), 0);
    editor_close(editor);
}

START_TEST(a_switch_is_linked_to_a_door_and_outlives_it) {
    struct editor *editor = open_text(ROOM);
    build_wall_across(editor);
    do_at(editor, 3, 2, EDIT_DOOR);
    do_at(editor, 1, 0, EDIT_LINK);
    do_at(editor, 3, 2, EDIT_LINK);
    editor_command(editor, EDIT_CHOOSE);
    ck_assert_ptr_nonnull(strstr(text_of(editor), "3,2 tag=door-1\n1,0 switch=switch-1\n\n"
                                                  "[events]\nswitch-1 = open door-1\n"));
    ck_assert_int_eq(count_problems(editor), 0);
    do_at(editor, 3, 2, EDIT_WALL);
    ck_assert_ptr_nonnull(strstr(text_of(editor), "switch-1 = wait 0\n"));
    ck_assert_str_eq(editor->message.text, "An event no longer does 'open door-1'");
    editor_command(editor, EDIT_UNDO);
    editor_command(editor, EDIT_UNDO);
    ck_assert_ptr_null(strstr(text_of(editor), "door-1"));
    editor_close(editor);
}

START_TEST(a_lift_goes_to_the_ledge_beside_it) {
    struct editor *editor = open_text(ROOM);
    select_area(editor, 4, 1, 5, 3);
    for (int i = 0; i < 5; i++) {
        editor_command(editor, EDIT_RAISE);
    }
    editor_command(editor, EDIT_BACK);
    do_at(editor, 5, 2, EDIT_EXIT);
    ck_assert_int_eq(count_problems(editor), 1);
    do_at(editor, 3, 2, EDIT_LIFT);
    ck_assert_str_eq(cell_text(editor, 3, 2), "floor=lift side=lift-side top=2.25 lift=1.25");
    ck_assert_int_eq(count_problems(editor), 0);
    editor_close(editor);
}

START_TEST(a_rectangle_is_pasted_past_the_edge_without_a_second_start) {
    struct editor *editor = open_text(ROOM);
    do_at(editor, 2, 1, EDIT_LIGHT);
    type_text(editor, "fire");
    select_area(editor, 2, 1, 0, 0);
    editor_command(editor, EDIT_COPY);
    do_at(editor, 8, 5, EDIT_PASTE);
    ck_assert_int_eq(editor_level(editor)->grid.width, 11);
    ck_assert_str_eq(cell_text(editor, 8, 5), "wall=brick");
    ck_assert_str_eq(cell_text(editor, 9, 6), "floor=tile top=2");
    ck_assert_str_eq(cell_text(editor, 10, 6), "floor=tile top=2 glow=#ff8020 flicker=yes");
    editor_close(editor);
}

START_TEST(selecting_twice_takes_the_room_with_its_walls) {
    struct editor *editor = open_text(ROOM);
    build_wall_across(editor);
    do_at(editor, 3, 2, EDIT_DOOR);
    select_area(editor, 0, 0, 0, 0);
    editor_command(editor, EDIT_TEXTURE);
    type_text(editor, "rock");
    ck_assert_str_eq(cell_text(editor, 3, 4), "wall=rock");
    ck_assert_ptr_nonnull(
        strstr(cell_text(editor, 3, 2), "door=yes floor=tile ceiling=jamb side=rock"));
    ck_assert_str_eq(cell_text(editor, 4, 4), "wall=brick");
    select_area(editor, 4, 1, 4, 1);
    editor_command(editor, EDIT_TEXTURE);
    type_text(editor, "grass");
    ck_assert_str_eq(cell_text(editor, 5, 3), "floor=grass top=2");
    ck_assert_str_eq(cell_text(editor, 5, 2), "floor=exit-pad top=2 exit=yes");
    editor_close(editor);
}

START_TEST(the_start_cannot_be_built_over_but_can_be_moved) {
    struct editor *editor = open_text(ROOM);
    do_at(editor, 1, 1, EDIT_WALL);
    ck_assert_str_eq(text_of(editor), ROOM);
    do_at(editor, 4, 3, EDIT_START);
    editor_command(editor, EDIT_TURN);
    ck_assert_str_eq(text_of(editor), ROOM_HEAD ROOM_MAP "[places]\n4,3 start=south\n");
    editor_close(editor);
}

START_TEST(in_first_person_the_aim_stays_on_a_floor_that_sinks) {
    struct editor *editor = open_text(ROOM);
    editor_command(editor, EDIT_SWITCH_VIEW);
    for (int i = 0; i < 4; i++) {
        editor_command(editor, EDIT_LOWER);
        wait_ticks(editor, 1);
    }
    ck_assert_str_eq(cell_text(editor, 4, 1), "floor=tile z=-1 top=2");
    editor_tick(editor, &(struct command){.look_by = FIXED(1, 4)});
    ck_assert(editor->aim.x == 6 && editor->aim.has_face && editor->aim.face == WEST);
    editor_command(editor, EDIT_TEXTURE);
    editor_command(editor, EDIT_NEXT_SURFACE);
    type_text(editor, "clock");
    ck_assert_str_eq(cell_text(editor, 6, 1), "wall=brick picture=clock picture-face=west");
    editor_close(editor);
}

START_TEST(play_begins_where_there_is_room_to_stand) {
    struct editor *editor = open_text(ROOM "5,3 thing=tank\n4,3 top=0.25\n");
    editor_aim_at(editor, 5, 3);
    editor_command(editor, EDIT_DOWN);
    struct editor_pose pose = editor_pose(editor);
    ck_assert(pose.x == FIXED(11, 2) && pose.y == FIXED(5, 2));
    editor_close(editor);
}

START_TEST(a_wide_lift_is_painted_whole) {
    struct editor *editor = open_text(ROOM "2,2..3,2 floor=lift lift=1\n");
    select_area(editor, 2, 2, 3, 2);
    editor_command(editor, EDIT_TEXTURE);
    type_text(editor, "crate");
    ck_assert_str_eq(cell_text(editor, 3, 2), "floor=crate top=2 lift=1");
    editor_close(editor);
}

START_TEST(a_new_door_has_the_frame_of_the_nearest) {
    struct editor *editor = open_text(ROOM);
    build_wall_across(editor);
    do_at(editor, 3, 1, EDIT_DOOR);
    editor_command(editor, EDIT_TEXTURE);
    editor_command(editor, EDIT_NEXT_SURFACE);
    type_text(editor, "rock");
    do_at(editor, 3, 3, EDIT_DOOR);
    ck_assert_ptr_nonnull(strstr(cell_text(editor, 3, 3), "ceiling=rock side=brick jamb=rock"));
    editor_close(editor);
}

START_TEST(a_sheet_offers_numbered_files_together_and_prefers_a_whole_name) {
    static const char *const names[] = {"fall-1.xpm", "fall-2.xpm", "old-wall.xpm", "wall.xpm"};
    static const char picture[] = "/* XPM */\n{\"1 1 1 1\",\n\"a c #0000ff\",\n\"a\"};\n";
    for (int i = 0; i < 4; i++) {
        scratch_write(names[i], picture, sizeof picture - 1);
    }
    struct editor *editor = open_text(ROOM);
    do_at(editor, 2, 0, EDIT_TEXTURE);
    type_text(editor, "fall");
    ck_assert_str_eq(cell_text(editor, 2, 0), "wall=fall-1.xpm,fall-2.xpm");
    editor_command(editor, EDIT_TEXTURE);
    type_text(editor, "wall");
    ck_assert_str_eq(cell_text(editor, 2, 0), "wall=wall.xpm");
    editor_close(editor);
}

START_TEST(a_switch_has_a_second_picture_that_goes_with_it) {
    struct editor *editor = open_text(ROOM "2,0 switch=go picture=clock\n[events]\ngo = wait 1\n");
    do_at(editor, 2, 0, EDIT_TEXTURE);
    editor_command(editor, EDIT_NEXT_SURFACE);
    editor_command(editor, EDIT_NEXT_SURFACE);
    type_text(editor, "logo");
    ck_assert_ptr_nonnull(strstr(text_of(editor), ROOM));
    ck_assert_str_eq(cell_text(editor, 2, 0), "wall=brick picture=clock picture-on=logo switch=go");
    do_at(editor, 2, 0, EDIT_REMOVE);
    ck_assert_str_eq(cell_text(editor, 2, 0), "wall=brick");
    editor_close(editor);
}

START_TEST(a_sheet_begins_with_the_folder_that_is_named_for_it) {
    ck_assert(mkdir("pictures", 0700) == 0 && mkdir("textures", 0700) == 0);
    scratch_write("pictures/a.png", "", 0);
    scratch_write("textures/b.png", "", 0);
    struct editor *editor = open_text(ROOM);
    do_at(editor, 2, 0, EDIT_TEXTURE);
    ck_assert_str_eq(editor->panel.picker.items[0].value, "textures/b.png");
    editor_command(editor, EDIT_NEXT_SURFACE);
    ck_assert_str_eq(editor->panel.picker.items[1].value, "pictures/a.png");
    editor_close(editor);
}

START_TEST(a_floor_and_the_robot_on_it_keep_their_own_tags) {
    struct editor *editor =
        open_text(ROOM "2,1..4,2 tag=pit\n3,2 thing=guard tag=ambush\n1,3 trigger=go\n"
                       "[events]\ngo = floor pit -1, spawn ambush\n");
    static const enum editor_command commands[] = {EDIT_TURN, EDIT_LOWER, EDIT_LOWER, EDIT_TURN};
    for (int i = 0; i < 4; i++) {
        if (commands[i] == EDIT_LOWER) {
            select_area(editor, 1, 1, 5, 3);
        }
        do_at(editor, 3, 2, commands[i]);
        editor->selecting = SELECTING_NOTHING;
        const struct level *level = editor_level(editor);
        ck_assert_int_eq(editor->draft.document.done_count, i + 1);
        ck_assert_str_eq(level->tags[level_kind_at(level, 3, 2)->tag].text, "pit");
        ck_assert_str_eq(level->tags[level->things[0].tag].text, "ambush");
    }
    editor_close(editor);
}

void add_tool_tests(TCase *tests) {
    tcase_add_test(tests, a_floor_and_the_robot_on_it_keep_their_own_tags);
    tcase_add_test(tests, a_switch_has_a_second_picture_that_goes_with_it);
    tcase_add_test(tests, a_sheet_begins_with_the_folder_that_is_named_for_it);
    tcase_add_test(tests, a_wide_lift_is_painted_whole);
    tcase_add_test(tests, a_new_door_has_the_frame_of_the_nearest);
    tcase_add_test(tests, a_sheet_offers_numbered_files_together_and_prefers_a_whole_name);
    tcase_add_test(tests, an_exit_out_of_reach_is_marked_until_a_door_leads_to_it);
    tcase_add_test(tests, a_switch_is_linked_to_a_door_and_outlives_it);
    tcase_add_test(tests, a_lift_goes_to_the_ledge_beside_it);
    tcase_add_test(tests, a_rectangle_is_pasted_past_the_edge_without_a_second_start);
    tcase_add_test(tests, selecting_twice_takes_the_room_with_its_walls);
    tcase_add_test(tests, the_start_cannot_be_built_over_but_can_be_moved);
    tcase_add_test(tests, in_first_person_the_aim_stays_on_a_floor_that_sinks);
    tcase_add_test(tests, play_begins_where_there_is_room_to_stand);
}
