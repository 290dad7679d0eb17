/* Opening and saving. */
#include "editor/fixture.h"

#include "base/array.h"
#include "editor/file/saving.h"

#include <stdlib.h>
#include <unistd.h>

#define THEIRS ROOM "2,2 thing=plant\n"

static void write_theirs(const char *text) {
    scratch_write("a.level", text, strlen(text));
}

START_TEST(a_new_file_is_a_level_that_can_be_finished) {
    struct editor *editor = open_path("castle.level");
    wait_ticks(editor, TICKS_PER_SECOND);
    ck_assert_int_eq(editor->findings.count, 0);
    ck_assert_str_eq(editor_level(editor)->name, "castle");
    scratch_assert_text("castle.level", text_of(editor));
    editor_close(editor);
}

START_TEST(a_new_folder_is_a_pack_and_one_that_exists_is_left_alone) {
    editor_close(open_path("tower/"));
    struct error error;
    struct pack *pack = pack_open("tower", &error);
    ck_assert_msg(pack != NULL, "%s", error.text);
    pack_close(pack);
    scratch_write("tower/pack.ini", "mine", 4);
    ck_assert_ptr_null(editor_open(&(struct editor_source){.path = "tower/"}, &error));
    scratch_assert_text("tower/pack.ini", "mine");
}

START_TEST(a_level_with_an_error_is_refused_and_left_alone) {
    write_theirs(ROOM "9,9 z=1\n");
    struct error error;
    ck_assert_ptr_null(editor_open(&(struct editor_source){.path = "a.level"}, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "a.level:13:1: this is outside the map"));
    scratch_assert_text("a.level", ROOM "9,9 z=1\n");
}

START_TEST(a_missing_texture_is_a_note_and_can_be_painted_over) {
    struct editor *editor = open_text(ROOM "2,2 floor=gone.png\n");
    do_at(editor, 2, 2, EDIT_RAISE);
    do_at(editor, 2, 2, EDIT_TEXTURE);
    type_text(editor, "#ff8000");
    ck_assert_str_eq(cell_text(editor, 2, 2), "floor=#ff8000 z=0.25 top=2");
    editor_command(editor, EDIT_UNDO);
    ck_assert_str_eq(cell_text(editor, 2, 2), "floor=gone.png z=0.25 top=2");
    editor_close(editor);
}

START_TEST(another_format_is_left_alone_and_edited_as_a_copy) {
    static const char *const texts[] = {
        "5\r\n4\r\n11111\r\n20003\r\n20003\r\n44444",
        /* Its pictures are looked for in the folders above too, so they need unlikely names. */
        ("NO absent/a.png\nSO absent/b.png\nWE absent/a.png\nEA absent/a.png\n"
         "F 9,9,9\nC 1,2,3\n\n1111\n1N01\n1021\n1111\n")};
    scratch_write("maze.txt", texts[_i], strlen(texts[_i]));
    scratch_write("maze.level", "precious", 8);
    struct editor *editor = open_path("maze.txt");
    wait_ticks(editor, 5 * TICKS_PER_SECOND);
    ck_assert_int_eq(scratch_count(), 2);
    do_at(editor, 2, 1, EDIT_EXIT);
    ck_assert(editor_save(editor));
    scratch_assert_text("maze.txt", texts[_i]);
    scratch_assert_text("maze.level", "precious");
    scratch_assert_text("maze-2.level", text_of(editor));
    ck_assert_ptr_null(strstr(text_of(editor), ".png")); /* which is absent, so would not load */

    struct level original;
    struct report report = {0};
    ck_assert(level_parse(&original, texts[_i], strlen(texts[_i]), &report));
    const struct level *copy = editor_level(editor);
    for (int i = 0; i < 16; i++) {
        ck_assert_int_eq(level_kind_at(copy, i % 4, i / 4)->shape,
                         level_kind_at(&original, i % 4, i / 4)->shape);
    }
    ck_assert(copy->start_x == original.start_x && copy->thing_count == original.thing_count);
    level_destroy(&original);
    report_destroy(&report);
    editor_close(editor);
}

START_TEST(work_is_on_disk_within_three_seconds_even_without_a_pause) {
    struct editor *editor = open_text(ROOM);
    for (int i = 0; i < 6; i++) {
        do_at(editor, 2, 2, EDIT_LOWER);
        wait_ticks(editor, TICKS_PER_SECOND / 2);
    }
    scratch_assert_text("a.level", text_of(editor));
    ck_assert_int_eq(scratch_count(), 1);
    editor_close(editor);
}

START_TEST(what_another_program_saves_is_loaded_and_can_be_undone) {
    struct editor *editor = open_text(ROOM);
    write_theirs("raybreach level 1\n[map");
    wait_ticks(editor, TICKS_PER_SECOND);
    ck_assert_str_eq(text_of(editor), ROOM);
    write_theirs(THEIRS);
    wait_ticks(editor, TICKS_PER_SECOND);
    ck_assert_str_eq(text_of(editor), THEIRS);
    editor_command(editor, EDIT_UNDO);
    ck_assert_str_eq(text_of(editor), ROOM);
    editor_close(editor);
}

START_TEST(a_file_that_someone_else_has_changed_is_overwritten_only_if_the_user_says_so) {
    struct editor *editor = open_text(ROOM);
    do_at(editor, 2, 2, EDIT_RAISE);
    const char *mine = text_of(editor);
    write_theirs(THEIRS);
    wait_ticks(editor, 10 * TICKS_PER_SECOND);
    ck_assert(!editor_save(editor));
    scratch_assert_text("a.level", THEIRS);
    scratch_assert_text("a-2.level", mine);
    for (int i = 0; i < _i; i++) {
        editor_command(editor, EDIT_DOWN);
    }
    editor_command(editor, EDIT_CHOOSE);
    ck_assert(editor_save(editor));
    scratch_assert_text("a.level", _i == CONFLICT_KEEP_MINE ? mine : THEIRS);
    ck_assert_str_eq(text_of(editor), _i == CONFLICT_TAKE_THEIRS ? THEIRS : mine);
    ck_assert_str_eq(editor_home_path(editor), _i == CONFLICT_KEEP_BOTH ? "a-2.level" : "a.level");
    editor_close(editor);
}

START_TEST(a_full_disk_loses_neither_the_file_nor_the_work) {
    struct editor *editor = open_text(ROOM);
    do_at(editor, 2, 2, EDIT_RAISE);
    struct error outcome;
    scratch_limit_file_size(20);
    bool is_saved = editor_save(editor) || editor_rescue(editor, &outcome);
    scratch_limit_file_size(1 << 20);
    ck_assert(!is_saved && editor->is_message_bad);
    scratch_assert_text("a.level", ROOM);
    wait_ticks(editor, 3 * TICKS_PER_SECOND);
    scratch_assert_text("a.level", text_of(editor));
    editor_close(editor);
}

START_TEST(work_whose_folder_has_gone_is_rescued_to_the_spare_one) {
    ck_assert(mkdir("stick", 0700) == 0);
    struct editor *editor = open_path("stick/b.level");
    do_at(editor, 2, 2, EDIT_RAISE);
    ck_assert(unlink("stick/b.level") == 0 && rmdir("stick") == 0);
    struct error outcome;
    ck_assert(editor_rescue(editor, &outcome));
    ck_assert_ptr_nonnull(strstr(outcome.text, "your work is in ./b.level"));
    scratch_assert_text("b.level", text_of(editor));
    editor_close(editor);
}

void add_file_tests(TCase *tests) {
    tcase_add_test(tests, a_new_file_is_a_level_that_can_be_finished);
    tcase_add_test(tests, a_new_folder_is_a_pack_and_one_that_exists_is_left_alone);
    tcase_add_test(tests, a_level_with_an_error_is_refused_and_left_alone);
    tcase_add_test(tests, a_missing_texture_is_a_note_and_can_be_painted_over);
    tcase_add_loop_test(tests, another_format_is_left_alone_and_edited_as_a_copy, 0, 2);
    tcase_add_test(tests, work_is_on_disk_within_three_seconds_even_without_a_pause);
    tcase_add_test(tests, what_another_program_saves_is_loaded_and_can_be_undone);
    tcase_add_loop_test(
        tests, a_file_that_someone_else_has_changed_is_overwritten_only_if_the_user_says_so, 0, 3);
    tcase_add_test(tests, a_full_disk_loses_neither_the_file_nor_the_work);
    tcase_add_test(tests, work_whose_folder_has_gone_is_rescued_to_the_spare_one);
}
