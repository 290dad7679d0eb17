/* What the level parsers refuse, and where they say that the fault is. */
#include "base/array.h"
#include "level/level.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define HEAD "raybreach level 1\n"
#define TAIL "[legend]\n@ start=east\n[map]\n@\n"
/* The setting is on line 2, the legend's entry on line 3, and the map from line 7. */
#define SETTING(line) HEAD line "\n" TAIL
#define ENTRY(line) HEAD "[legend]\n" line "\n@ start=east\n[map]\n@\n"
#define MAP(rows) HEAD "[legend]\n@ start=east\n# wall=brick\ng thing=guard\n[map]\n" rows
#define CUB "NO a\nSO a\nWE a\nEA a\nF 1,2,3\n"

static const struct mistake {
    const char *text;
    int line, column;
    const char *cause;
} mistakes[] = {
    {"", 1, 1, "empty"},
    {"\n  hello\n", 2, 3, "not a level"},
    {"raybreach level 2\nnew syntax", 1, 17, "newer"},
    {"raybreach levels\n", 1, 1, "raybreach level 1"},
    {HEAD, 2, 1, "no map"},
    {SETTING("nam = x"), 2, 1, "unknown setting 'nam'"},
    {SETTING("name\xc2\xa0= x"), 2, 1, "no-break space"},
    {SETTING("name x"), 2, 1, "setting = value"},
    {SETTING("par = 1\n PAR = 2"), 3, 2, "already given on line 2"},
    {SETTING("view = 1025"), 2, 8, "1 to 1024"},
    {SETTING("fog = thick"), 2, 7, "'thick'"},
    {SETTING("par = 99999999999999999999"), 2, 7, "whole number"},
    {SETTING("sky = #12345"), 2, 7, "not a colour"},
    {SETTING("[maps]\nignored"), 2, 2, "unknown section 'maps'"},
    {SETTING("[things"), 2, 8, "expected [things]"},
    {ENTRY("ab wall=brick"), 3, 1, "not a glyph"},
    {ENTRY("@ start=west"), 4, 1, "already defined on line 3"},
    {ENTRY("# wal=brick"), 3, 3, "unknown attribute 'wal'"},
    {ENTRY("k facing=west thing=knight"), 3, 21, "unknown thing 'knight'"},
    {ENTRY("# wall"), 3, 3, "attribute=value"},
    {ENTRY("# wall="), 3, 8, "needs a texture"},
    {ENTRY("# wall=\"my art.bmp"), 3, 8, "never closed"},
    {ENTRY("# wall=brick ; why not"), 3, 14, "comment"},
    {ENTRY("# wall=a wall=b"), 3, 10, "twice"},
    {ENTRY("# wall=a door=b"), 3, 3, "only one of"},
    {ENTRY("# wall=a thing=guard"), 3, 10, "needs a floor"},
    {ENTRY("# wall=a exit=yes"), 3, 10, "needs a floor"},
    {ENTRY("# cracked=yes secret=yes"), 3, 3, "ordinary wall"},
    {ENTRY(". floor=sky"), 3, 9, "only a ceiling"},
    {ENTRY(". z=0,5"), 3, 5, "such as 1.5"},
    {ENTRY(". z=-64.5"), 3, 5, "-64 to 64"},
    {ENTRY(". z=2"), 3, 3, "above the ceiling"},
    {ENTRY(". top=-1"), 3, 3, "below the floor"},
    {ENTRY(". top=2 roof=1"), 3, 9, "below top"},
    {ENTRY(". light=101"), 3, 9, "0 to 100"},
    {ENTRY(". thing=gard"), 3, 9, "unknown thing 'gard'"},
    {ENTRY(". key=red"), 3, 3, "locks a door"},
    {ENTRY("D door=yes key=green"), 3, 16, "unknown key 'green'"},
    {ENTRY(". exit=maybe"), 3, 8, "no, yes or secret"},
    {ENTRY(". like=@"), 3, 8, "defined above"},
    {HEAD "[legend]\n@ start=up\n[map]\n@", 3, 9, "unknown direction 'up'"},
    {HEAD "[legend]\n@ start=east top=0.3\n[map]\n @", 5, 2, "no room"},
    {MAP("#@\n; a comment\n#???"), 9, 2, "unknown glyph '?'"},
    {MAP("@\t#"), 7, 2, "tab"},
    {MAP("@\xe2\x96\x88"), 7, 2, "ASCII"},
    {MAP("\n\n#@\n@#"), 10, 1, "second start (the first is at line 9, column 2)"},
    {MAP("##"), 7, 1, "no start"},
    {MAP("@#\n[things]\n.g"), 9, 2, "needs a floor"},
    {MAP("@#\n##\n[things]\n.."), 10, 1, "1 rows but [map] has 2"},
    {"0\n3\n", 1, 1, "width"},
    {"3 3\n111\n", 1, 1, "one whole number"},
    {"3\n1025\n", 2, 1, "limit of 1024x1024"},
    {"3\n1\n0x0\n", 3, 2, "unknown glyph 'x'"},
    {"3\n1\n0000\n", 3, 4, "width is given as 3"},
    {"3\n1\n000\n111\n", 4, 1, "height is given as 1"},
    {"1\n1\n1\n", 3, 1, "no empty cell"},
    {CUB "C 1,2,256\n1N", 6, 3, "not a colour"},
    {CUB "C 1,2\n1N", 6, 3, "not a colour"},
    {CUB "C 0,0,0\nNO b\n1N", 7, 1, "already given on line 1"},
    {CUB "C 0,0,0\n1N\n1W", 8, 2, "second start"},
    {CUB "C 0,0,0\n101", 7, 1, "no start"},
};

static void expect_only_entry(const struct report *report, const struct mistake *expected) {
    ck_assert_int_eq(report->count, 1);
    const struct report_entry *entry = &report->entries[0];
    ck_assert_msg(strstr(entry->text, expected->cause) != NULL, "%s", entry->text);
    ck_assert_int_eq(entry->position.line, expected->line);
    ck_assert_int_eq(entry->position.column, expected->column);
}

static void expect_only_error(const char *text, size_t length, const struct mistake *expected) {
    struct level level;
    struct report report = {0};
    ck_assert(!level_parse(&level, text, length, &report));
    expect_only_entry(&report, expected);
    level_destroy(&level);
    report_destroy(&report);
}

START_TEST(each_mistake_gives_one_error_at_its_place) {
    expect_only_error(mistakes[_i].text, strlen(mistakes[_i].text), &mistakes[_i]);
}

static const struct mistake doubts[] = {
    {ENTRY("x wall=steel top=2 light=10"), 3, 20, "light has no effect on a plain wall"},
    {ENTRY("x facing=west"), 3, 3, "facing has no effect without a thing"},
    {ENTRY("x grate=yes jamb=steel"), 3, 13, "jamb has no effect without a door"},
    {ENTRY("x light=10 difficulty=hard\ny like=x wall=steel"), 3, 12, "without a thing"},
    {SETTING("name = Keep ; my first"), 2, 13, "';' is part of the name"},
    {ENTRY("g thing=guard\nl thing=lamp") "l\n[things]\n.\ng", 11, 1,
     "cell 0,1 already has a thing"},
    {"110\n101\n111\n", 1, 1, "read as 110x101"},
    {CUB "C 0,0,0\nGUN b\n1N", 7, 1, "'GUN' line is not understood"},
    {CUB "C 0,0,0\n1N3", 7, 3, "unknown glyph '3'"},
};

START_TEST(each_doubt_gives_one_note_and_the_level_loads) {
    struct level level;
    struct report report = {0};
    ck_assert(level_parse(&level, doubts[_i].text, strlen(doubts[_i].text), &report));
    expect_only_entry(&report, &doubts[_i]);
    level_destroy(&level);
    report_destroy(&report);
}

START_TEST(utf16_is_named) {
    expect_only_error("\xff\xfer\0a\0", 6, &(struct mistake){NULL, 1, 1, "UTF-16"});
}

START_TEST(all_errors_print_in_file_order_and_cannot_steer_a_terminal) {
    static const char text[] = HEAD "[map]\n@?@\n[legend]\n@ start=east \033c=1\n";
    struct level level;
    struct report report = {0};
    ck_assert(!level_parse(&level, text, strlen(text), &report));
    char printed[2048] = "";
    FILE *stream = fmemopen(printed, sizeof printed, "w");
    report_print(&report, "game: ", "a.level", stream);
    fclose(stream);
    ck_assert_ptr_eq(strstr(printed, "game: a.level:3:2: unknown glyph '?'"), printed);
    const char *second = strstr(printed, "\ngame: a.level:3:3: a second start");
    ck_assert_ptr_nonnull(second);
    ck_assert_ptr_nonnull(strstr(second, "\ngame: a.level:5:14: unknown attribute '?c'"));
    struct error error;
    report_to_error(&report, "a.level", &error);
    ck_assert_str_eq(error.text,
                     "a.level:3:2: unknown glyph '?'; add it to the [legend] (and 2 more)");
    level_destroy(&level);
    report_destroy(&report);
}

/* `head`, then `count` copies of `piece`, parses to this many errors. */
static int count_errors(const char *head, const char *piece, int count, const char *cause) {
    char *text = malloc(strlen(head) + strlen(piece) * count + 1);
    ck_assert_ptr_nonnull(text);
    char *end = stpcpy(text, head);
    for (int i = 0; i < count; i++) {
        end = stpcpy(end, piece);
    }
    struct level level;
    struct report report = {0};
    level_parse(&level, text, end - text, &report);
    int errors = report.error_count;
    ck_assert_int_eq(report.count + report.omitted_count, errors);
    ck_assert(errors == 0 || strstr(report.entries[0].text, cause) != NULL);
    level_destroy(&level);
    report_destroy(&report);
    free(text);
    return errors;
}

START_TEST(limits_are_exact) {
    for (int past = 0; past <= 1; past++) {
        ck_assert_int_eq(count_errors(MAP("@"), "#", 1023 + past, "1024x1024"), past);
        ck_assert_int_eq(count_errors(MAP("@"), "\n#", 1023 + past, "1024x1024"), past);
        ck_assert_int_eq(
            count_errors(past ? MAP("@g") : MAP("@"), "gggggggg\n", 512, "limit of 4096"), past);
    }
    ck_assert_int_eq(count_errors(MAP("@"), "\n; sixteen bytes", 1 << 20, "16 MB"), 1);
}

START_TEST(a_full_report_still_counts) {
    ck_assert_int_eq(count_errors(MAP("@"), "?!\n", 1000, "unknown glyph"), 2000);
}

START_TEST(only_named_textures_count_towards_their_limit) {
    int named = MAX_LEVEL_TEXTURES + _i;
    static const char *const attributes[] = {"floor", "ceiling", "side", "jamb"};
    char text[8192] = HEAD "[map]\n!\"\n[legend]\n! start=east\n\" door=yes";
    char *end = text + strlen(text);
    for (int i = 0; i < named; i++) {
        int glyph = '<' + i / 4;
        if (i % 4 == 0) {
            end += sprintf(end, "\n%c door=yes", glyph == '[' ? '#' : glyph);
        }
        end += sprintf(end, " %s=#%06x", attributes[i % 4], i);
    }
    ck_assert_int_eq(count_errors(text, "", 0, "limit of 255"), _i);
}

START_TEST(a_missing_file_is_named_once) {
    struct level level;
    struct report report = {0};
    struct error error;
    ck_assert(!level_load(&level, "no/such.level", &report));
    report_to_error(&report, "no/such.level", &error);
    ck_assert_str_eq(error.text, "no/such.level: No such file or directory");
    level_destroy(&level);
    report_destroy(&report);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_mistake_gives_one_error_at_its_place, 0,
                        ARRAY_LENGTH(mistakes));
    tcase_add_loop_test(tests, each_doubt_gives_one_note_and_the_level_loads, 0,
                        ARRAY_LENGTH(doubts));
    tcase_add_test(tests, utf16_is_named);
    tcase_add_test(tests, all_errors_print_in_file_order_and_cannot_steer_a_terminal);
    tcase_add_test(tests, limits_are_exact);
    tcase_add_test(tests, a_full_report_still_counts);
    tcase_add_loop_test(tests, only_named_textures_count_towards_their_limit, 0, 2);
    tcase_add_test(tests, a_missing_file_is_named_once);
}
