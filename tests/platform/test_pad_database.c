#include "base/array.h"
#include "base/random.h"
#include "platform/input/pad/database.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define GUID "03000000341200007856000011010000"
#define OTHER_VERSION "03000000341200007856000000020000"
#define NAME "123456789" /* whose CRC-16/ARC is the published check value */
#define CRC "crc:bb3d"
#define BOM "\xef\xbb\xbf"

enum {
    NO_LINE = -1
};

static struct pad_database database;
static struct report report;

static void tear_down(void) {
    pad_database_destroy(&database);
    report_destroy(&report);
}

static struct pad_model model(void) {
    return pad_model_of((struct pad_numbers){3, 0x1234, 0x5678, 0x0111}, NAME);
}

static void add(const char *text, enum pad_priority priority) {
    pad_database_read(&database, span_of_file(text, strlen(text)), priority, &report);
}

static int south_button(struct pad_model pad) {
    const struct pad_layout *layout = pad_database_find(&database, &pad.id);
    return layout != NULL ? layout->sources[PAD_SOUTH].index : NO_LINE;
}

static const struct {
    const char *text;
    int button;
} choices[] = {
    {GUID ",A,a:b1", 1},
    {BOM "# mine\r\n\r\n  " GUID " , A , a : b1 , platform:Linux \r\n", 1},
    {GUID ",A,a:b1,guide:,paddle9:q,,platform:linux,", 1},
    {GUID ",A,a:b1,platform:Windows,\nxinput,A,a:b2,\ndefault,A,a:b3,", NO_LINE},
    {"05000000341200007856000011010000,Bluetooth,a:b1,", NO_LINE},
    {"03000000341200007856000011016800,Another driver,a:b1,", NO_LINE},
    {GUID ",A,a:b1,\n" GUID ",A,a:b2,", 2},
    {OTHER_VERSION ",A,a:b1,\n03000000341200007856000000030000,A,a:b2,", 1},
    {GUID ",A,a:b1,\n" OTHER_VERSION ",A,a:b2," CRC, 1},
    {GUID ",A,a:b1," CRC "\n" GUID ",A,a:b2,", 1},
    {"03003DBB341200007856000011010000,A,a:b1,\n" GUID ",A,a:b2,", 1},
    {"03000100341200007856000011010000,A,a:b1,\n" GUID ",A,a:b2,crc:1", NO_LINE},
    {GUID ",A,a:b1,b:b2,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,", 2},
    {GUID ",A,a:b1,b:b2,hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,", 1},
    {GUID ",A,a:b1,hint:OTHER:=1,\n" GUID ",A,a:b2,hint:!OTHER:=1,", 1},
};

START_TEST(the_line_is_chosen_as_sdl_chooses_it) {
    add(choices[_i].text, PRIORITY_NAMED_FILE);
    ck_assert_int_eq(report.error_count, 0);
    ck_assert_int_eq(south_button(model()), choices[_i].button);
}

START_TEST(a_pad_without_a_vendor_goes_by_the_start_of_its_name) {
    add("050000004120766572792d6c6f6e6700,A,a:b1,", PRIORITY_NAMED_FILE);
    struct pad_numbers numbers = {.bus = 5, .version = 9};
    ck_assert_int_eq(south_button(pad_model_of(numbers, "A very-long name")), 1);
    ck_assert_int_eq(south_button(pad_model_of(numbers, "A very-lxng name")), NO_LINE);
}

START_TEST(the_variable_beats_the_files_but_not_a_set_up) {
    add(GUID ",A,a:b1,", PRIORITY_VARIABLE);
    add(GUID ",A,a:b2,", PRIORITY_OWN_FILE);
    ck_assert_int_eq(south_button(model()), 1);
    add(GUID ",A,a:b3," CRC, PRIORITY_OWN_FILE);
    add(GUID ",A,a:b4," CRC, PRIORITY_VARIABLE);
    ck_assert_int_eq(south_button(model()), 3);
}

static const char *const bad_lines[] = {
    "hello",
    "0300,A,a:b2,",
    GUID "00,A,a:b2",
    GUID,
    GUID ",A,",
    GUID ",A,a:b",
    GUID ",A,a:b2,b",
    GUID ",A,a:b-1",
    GUID ",A,a:h0",
    GUID ",A,a:h0.16",
    GUID ",A,a:b99999999999",
    GUID ",A,a:~",
    GUID ",A,a:b2,crc:xyz",
    GUID ",A,a:b2,leftx:z0",
};

START_TEST(a_bad_line_is_reported_and_costs_no_other) {
    char text[256];
    snprintf(text, sizeof text, GUID ",A,a:b1,\r\n%s\r\n" OTHER_VERSION ",A,a:b3", bad_lines[_i]);
    add(text, PRIORITY_OWN_FILE);
    ck_assert_int_eq(report.error_count, 1);
    ck_assert_int_eq(report.entries[0].position.line, 2);
    ck_assert_int_eq(database.count, 2);
    ck_assert_int_eq(south_button(model()), 1);
}

#define NEW_LINE GUID "," NAME ",a:b7," CRC ",platform:Linux,"
#define OTHERS "# mine\r\nnonsense\r\n" GUID ",A,a:b1,\r\n" GUID ",A,a:b1," CRC ",platform:iOS,\r\n"

static const char *const edits[][2] = {
    {"", NEW_LINE "\n"},
    {BOM, BOM NEW_LINE "\n"},
    {"# no ending", "# no ending\n" NEW_LINE "\n"},
    {BOM OTHERS, BOM OTHERS NEW_LINE "\r\n"},
    {BOM GUID ",Old,a:b2," CRC "\r\n" OTHERS, BOM NEW_LINE "\r\n" OTHERS},
};

START_TEST(an_edit_changes_one_line) {
    struct pad_model pad = model();
    struct pad_layout layout = {.sources[PAD_SOUTH] = pad_button_source(7)};
    char *edited = pad_database_edit(edits[_i][0], &pad, &layout);
    ck_assert_str_eq(edited, edits[_i][1]);
    free(edited);
}

static struct pad_source random_source(struct random *random) {
    int index = random_between(random, 0, 1);
    int end = random_between(random, 0, 1) ? AXIS_END : -AXIS_END;
    const struct pad_source sources[] = {{0},
                                         pad_button_source(index),
                                         pad_hat_source(index, 1 << random_between(random, 0, 3)),
                                         pad_axis_source(index, 0, end),
                                         pad_axis_source(index, -end, end)};
    return sources[random_between(random, 0, ARRAY_LENGTH(sources) - 1)];
}

START_TEST(any_layout_under_any_name_is_read_back) {
    struct random random = {3};
    struct pad_model pad = pad_model_of((struct pad_numbers){.bus = 3}, "a,b:b1\n# platform:iOS");
    for (int round = 0; round < 300; round++) {
        struct pad_layout layout = {0};
        for (int control = 0; control < PAD_CONTROL_COUNT; control++) {
            layout.sources[control] = random_source(&random);
        }
        char *text = pad_database_edit("", &pad, &layout);
        add(text, PRIORITY_OWN_FILE);
        free(text);
        const struct pad_layout *found = pad_database_find(&database, &pad.id);
        ck_assert_ptr_nonnull(found);
        ck_assert_mem_eq(found, &layout, sizeof layout);
    }
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, tear_down);
    tcase_add_loop_test(tests, the_line_is_chosen_as_sdl_chooses_it, 0, ARRAY_LENGTH(choices));
    tcase_add_test(tests, a_pad_without_a_vendor_goes_by_the_start_of_its_name);
    tcase_add_test(tests, the_variable_beats_the_files_but_not_a_set_up);
    tcase_add_loop_test(tests, a_bad_line_is_reported_and_costs_no_other, 0,
                        ARRAY_LENGTH(bad_lines));
    tcase_add_loop_test(tests, an_edit_changes_one_line, 0, ARRAY_LENGTH(edits));
    tcase_add_test(tests, any_layout_under_any_name_is_read_back);
}
