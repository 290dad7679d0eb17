/* Maps that were written for other programs: cub3D's, and grids of digits or numbers. */
#include "base/array.h"
#include "base/text_buffer.h"
#include "level/fixture.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define WALLS "NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\n"
/* The map starts on line 7. */
#define HEAD WALLS "F 1,2,3\nC 4,5,6\n"

/* The rows between slashes: # is a wall, . a floor, ~ outside, and | and - a door's leaf. */
static void expect_drawing(const struct level *level, const char *expected) {
    static const char glyphs[] = {[CELL_OUTSIDE] = '~', [CELL_OPEN] = '.', [CELL_WALL] = '#'};
    char drawing[200];
    char *end = drawing;
    ck_assert_int_lt((level->grid.width + 1) * level->grid.height, sizeof drawing);
    for (int y = 0; y < level->grid.height; y++) {
        for (int x = 0; x < level->grid.width; x++) {
            const struct cell_kind *kind = level_kind_at(level, x, y);
            const char *leaf = kind->axis == AXIS_X ? "|" : "-";
            *end++ = *(kind->shape == CELL_DOOR ? leaf : &glyphs[kind->shape]);
        }
        *end++ = y + 1 < level->grid.height ? '/' : '\0';
    }
    ck_assert_str_eq(drawing, expected);
}

static const struct {
    const char *text, *drawing;
    const char *notes[3]; /* a piece of each, in order */
} maps[] = {
    {HEAD "11111\n1ND01\n1D111\n1011", "#####/#.|.#/#-###/#.##~", {0}},
    {HEAD "1N01\n1DD1\n1001", "#..#/#--#/#..#", {0}},
    /* Spaces: in a room, sealed in, round the map, and where a room lies open. */
    {HEAD " 111111\n 1N 1 1\n 1  111\n 1111", "~######/~#..#~#/~#..###/~####~~", {0}},
    {HEAD "11111\n1N 00\n11111", "#####/#.~../#####", {0}},
    {HEAD "111111\n1ND  1\n111111", "######/#.|..#/######", {0}},
    {HEAD "13311\n1N0X1\n130X1\n11111",
     "#####/#...#/##..#/#####",
     {"'3'; it is taken as a wall", "'X'; it is taken as floor"}},
    {HEAD "111111\n1Nd0d1\n111111", "######/#....#/######", {"'d'; it is taken as floor"}},
    {HEAD "11111\n1Nd01\n11111", "#####/#.|.#/#####", {"'d'; it is taken as a door"}},
    {HEAD "A1111\nAN..1\n1/111", "#####/#...#/#####", {"'A'", "'.'", "'/'"}},
    {HEAD "1\xe2\x96\x88\xe2\x96\x88"
          "1\n1N\xc2\xa0"
          "1\n1111",
     "####/#..#/####",
     {"outside ASCII"}},
    {HEAD "\t111\n  \t1N1\n    111", "~~~~###/~~~~#.#/~~~~###", {"tab"}},
    {HEAD "1 1 1\n1 N 1", "#~#~#/#~.~#", {"each space is a cell"}},
    /* Lines that are not rows, before the map and after it. */
    {HEAD "1 ./art/frame.png 50\n\n1N1", "#.#", {"'1' line is not understood"}},
    {"2 art/a.xpm\nLIFE 100\n2 art/b.xpm\n" HEAD "1N1", "#.#", {"'2' line", "'LIFE' line"}},
    {"# mine\n// too\n" HEAD "3 255,0,0\nD 5\n1N1\nEND", "#.#", {"'3' line", "'D' line", "'END'"}},
    {"1N1\n\n" HEAD "S a.xpm\nS b.xpm\nR 640 480", "#.#", {0}},
    {WALLS "F 1,2,3\n1N1", "#.#", {"no C texture is given"}},
    /* Plain grids. */
    {"111\n101\n111", "###/#.#/###", {0}},
    {"; mine\n11111\n1   1\n\n1011\n", "#####/#...#/...../#.##.", {0}},
    {"0000\n0110\n0000", "..../.##./....", {0}},
    {"1,,1,\n1,0\n,,,\n", "#.#/#..", {0}},
    {"0,-1\n-1,7\n", "#./.#", {0}},
    {"-2147483647,1610612737,0", "##.", {0}},
};

START_TEST(each_map_is_read_as_drawn_with_a_note_for_each_oddity) {
    struct level level;
    struct report report = {0};
    ck_assert_msg(level_read(&level, maps[_i].text, &report), "%s", report.entries[0].text);
    expect_drawing(&level, maps[_i].drawing);
    int count = 0;
    for (; count < ARRAY_LENGTH(maps[_i].notes) && maps[_i].notes[count] != NULL; count++) {
        ck_assert_int_gt(report.count, count);
        const char *note = report.entries[count].text;
        ck_assert_msg(strstr(note, maps[_i].notes[count]) != NULL, "%s", note);
    }
    ck_assert_int_eq(report.count, count);
    level_destroy(&level);
    report_destroy(&report);
}

static const char *name_of(const struct level *level, texture_id id) {
    return level->textures[id].name;
}

START_TEST(floors_ceilings_and_doors_take_pictures) {
    static const char *const texts[] = {
        WALLS "F f.xpm\nC \"my art/c.png\"\nD d.xpm\n1ND1",
        HEAD "DO d.xpm d2.xpm\nft f.xpm 50\nCEILING my art/c.png\n1ND1",
    };
    struct level level;
    level_expect(&level, texts[_i]);
    const struct cell_kind *door = level_kind_at(&level, 2, 0);
    ck_assert_str_eq(name_of(&level, door->floor), "f.xpm");
    ck_assert_str_eq(name_of(&level, door->ceiling), "my art/c.png");
    ck_assert_str_eq(name_of(&level, door->faces[EAST]), "d.xpm");
    ck_assert_int_eq(level_kind_at(&level, 1, 0)->floor, door->floor);
    level_destroy(&level);
}

START_TEST(a_map_needs_only_its_rows) {
    struct level level;
    level_expect(&level, " 1111\n1W0D1\n 1111");
    expect_drawing(&level, "~####/#..|#/~####");
    ck_assert_int_eq(level.start_facing, WEST);
    level_destroy(&level);
}

START_TEST(among_other_glyphs_the_rarest_letter_is_the_start) {
    struct level level;
    level_expect(&level, HEAD "1111111\n1EEXSE1\n1000001\n1111111");
    ck_assert(level.start_x == 4 && level.start_y == 1 && level.start_facing == SOUTH);
    level_destroy(&level);
}

START_TEST(notes_on_any_number_of_unknown_lines_leave_room_for_the_rest) {
    struct text_buffer text;
    ck_assert(text_buffer_open(&text));
    for (int i = 0; i < 2 * REPORT_MAX_ENTRIES; i++) {
        fprintf(text.stream, "SPRITE_%d a.xpm\n", i);
    }
    fputs(HEAD "1N1", text.stream);
    ck_assert(text_buffer_close(&text));
    struct level level;
    struct report report = {0};
    ck_assert(level_read(&level, text.text, &report) && !report_has_overflowed(&report));
    expect_drawing(&level, "#.#");
    level_destroy(&level);
    report_destroy(&report);
    free(text.text);
}

/* The ways of writing a grid: what goes before it, round and between its cells, and after it. */
static const struct {
    const char *head, *row_start, *between, *row_end, *tail, *empty;
} styles[] = {
    {"", "", "", "\n", "", "0"},
    {"", "", ",", "\n", "", "-1"},
    {"", "", ",", ",\r\n", "", "0"},
    {"\xef\xbb\xbf", "\"", "\";\"", "\"\r", ";;\r", ""},
    {"", " ", "\t", "\n", "", "0"},
    {"", "", " ", "\n", "", "0"},
    {"#define W 9\nint map[][W] =\n{\n", "  {", ", ", "}, // a row\n", "};\nint x = 1;", "0"},
    {"/* = {1,\n2} */ int step[] = {1, -1};\nchar map[] = {\n", "", ",", ",\n", "};", "0x00"},
    {"world = [", "[", ",\n", "],", "]", "0"},
    {"{", "{", ",", "},\n", "}", "0"},
};

START_TEST(a_random_room_is_the_same_however_it_is_written) {
    struct random random = {_i};
    int style = _i % ARRAY_LENGTH(styles);
    int width = random_between(&random, 3, 9), height = random_between(&random, 3, 9);
    struct text_buffer sized, styled;
    ck_assert(text_buffer_open(&sized) && text_buffer_open(&styled));
    fprintf(sized.stream, "%d\n%d\n", width, height);
    fputs(styles[style].head, styled.stream);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            bool is_edge = x % (width - 1) == 0 || y % (height - 1) == 0;
            char digit[2] = {(char)('0' + random_between(&random, is_edge, x * y == 1 ? 0 : 9))};
            fprintf(sized.stream, "%s%s", digit, x + 1 < width ? "" : "\n");
            fprintf(styled.stream, "%s%s", x == 0 ? styles[style].row_start : styles[style].between,
                    digit[0] == '0' ? styles[style].empty : digit);
        }
        fputs(styles[style].row_end, styled.stream);
    }
    fputs(styles[style].tail, styled.stream);
    ck_assert(text_buffer_close(&sized) && text_buffer_close(&styled));
    struct level expected, level;
    level_expect(&expected, sized.text);
    level_expect(&level, styled.text);
    ck_assert(level.grid.width == width && level.grid.height == height);
    for (int i = 0; i < width * height; i++) {
        int x = i % width, y = i / width;
        ck_assert_uint_eq(level.textures[level_kind_at(&level, x, y)->faces[NORTH]].rgb,
                          expected.textures[level_kind_at(&expected, x, y)->faces[NORTH]].rgb);
    }
    level_destroy(&expected);
    level_destroy(&level);
    free(sized.text);
    free(styled.text);
}

static void expect_refusal(const char *text, int line, const char *cause) {
    struct level level;
    struct report report = {0};
    ck_assert(!level_read(&level, text, &report));
    ck_assert_int_eq(report.count, 1);
    ck_assert_msg(strstr(report.entries[0].text, cause) != NULL, "%s", report.entries[0].text);
    ck_assert_int_eq(report.entries[0].position.line, line);
    level_destroy(&level);
    report_destroy(&report);
}

START_TEST(what_cannot_be_guessed_is_refused) {
    expect_refusal(HEAD "1N\0331", 7, "byte 0x1b");
    expect_refusal(HEAD "F 7,8,9\n1N1", 7, "already given on line 5");
    expect_refusal(HEAD, 7, "no map");
    expect_refusal("2000\n2000\n111\n101\n111", 1, "limit of 1024x1024");
    expect_refusal("3 3\n111\n101\n111", 1, "one whole number");
    expect_refusal("1,1\n1,x\n", 2, "'x' is not a cell");
    expect_refusal("1,1\n1,-2\n", 2, "'-2' is not a cell");
    expect_refusal(",,\n", 1, "no numbers");
    expect_refusal("int m[] = {\n1,1,1,\n1,0,\n1,1,1,1};", 3, "2 cells, but the first has 3");
    expect_refusal("int m[2][2] = {{1,1},\n{0,WALL}};", 2, "'WALL' is not a cell");
    expect_refusal("int m[2][2] = {{1,1},\n{0,", 2, "ends inside the array");
    expect_refusal("int main(void) { int a[] = {1, 2}; }", 1, "not a level");
}

START_TEST(each_kind_of_map_keeps_to_the_limit) {
    static const struct {
        const char *head, *piece;
        int most;
    } growths[] = {{"0", ",1", 1023},
                   {"0,1", "\n1,1", 1023},
                   {"111\n101", "\n111", 1022},
                   {"1111\n1001\n1", "1", 1023},
                   {HEAD "N001", "\t001", 254}};
    for (int past = 0; past <= 1; past++) {
        char text[8192];
        char *end = stpcpy(text, growths[_i].head);
        for (int i = 0; i < growths[_i].most + past; i++) {
            end = stpcpy(end, growths[_i].piece);
        }
        struct level level;
        struct report report = {0};
        ck_assert_int_eq(level_read(&level, text, &report), !past);
        ck_assert(!past || strstr(report.entries[0].text, "limit of 1024x1024") != NULL);
        level_destroy(&level);
        report_destroy(&report);
    }
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_map_is_read_as_drawn_with_a_note_for_each_oddity, 0,
                        ARRAY_LENGTH(maps));
    tcase_add_loop_test(tests, floors_ceilings_and_doors_take_pictures, 0, 2);
    tcase_add_test(tests, a_map_needs_only_its_rows);
    tcase_add_test(tests, among_other_glyphs_the_rarest_letter_is_the_start);
    tcase_add_test(tests, notes_on_any_number_of_unknown_lines_leave_room_for_the_rest);
    tcase_add_loop_test(tests, a_random_room_is_the_same_however_it_is_written, 0,
                        2 * ARRAY_LENGTH(styles));
    tcase_add_test(tests, what_cannot_be_guessed_is_refused);
    tcase_add_loop_test(tests, each_kind_of_map_keeps_to_the_limit, 0, 5);
}
