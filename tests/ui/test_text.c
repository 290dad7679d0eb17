#include "base/random.h"
#include "support/suite.h"
#include "ui/draw/text.h"

#include <string.h>

static struct assets assets;
static struct labels labels;
static struct canvas terminal;

static void set_up(void) {
    struct error error;
    ck_assert(assets_load(&assets, &error));
    terminal = canvas_begin(overlay_create(), &labels, &assets, 80, 200);
}

static void tear_down(void) {
    overlay_destroy(terminal.overlay);
}

static const struct text_style plain = {COLOUR_TEXT, ALIGN_LEFT, FONT_BODY};

static bool is_same_image(const struct image *a, const struct image *b) {
    bool is_same = a->width == b->width && a->height == b->height;
    for (int y = 0; y < a->height && is_same; y++) {
        is_same = memcmp(image_row(a, y), image_row(b, y), a->width * sizeof(uint16_t)) == 0;
    }
    return is_same;
}

START_TEST(every_character_has_a_glyph_of_its_own) {
    const struct font *font = &assets.fonts[_i];
    for (int i = 0; i < GLYPH_COUNT; i++) {
        ck_assert_int_gt(font->advances[i], font->glyphs[i].width);
        for (int other = 0; other < i; other++) {
            ck_assert_msg(!is_same_image(&font->glyphs[i], &font->glyphs[other]), "%c is like %c",
                          FIRST_GLYPH + i, FIRST_GLYPH + other);
        }
    }
}

START_TEST(text_grows_by_whole_numbers) {
    const int sizes[][3] = {{1, 1, 1},      {320, 240, 1},   {639, 480, 1},
                            {1280, 720, 3}, {1920, 1080, 4}, {3840, 2160, 9}};
    struct canvas canvas =
        canvas_begin(terminal.overlay, NULL, &assets, sizes[_i][0], sizes[_i][1]);
    ck_assert_int_eq(text_width(&canvas, FONT_BODY, "1010"), 24 * sizes[_i][2]);
}

START_TEST(an_unknown_character_is_one_placeholder) {
    text_draw(&terminal, (struct rect){0, 0, 80, 2}, plain,
              "Caf\xc3\xa9 \xe6\x97\xa5\xf0\x9f\x98\x80 \033[H \xe9t\xc3");
    ck_assert_str_eq(labels.items[0].text, "Café ?? ?[H ?t?");
}

START_TEST(text_is_aligned_and_cut_to_its_box) {
    struct rect box = {10, 4, 8, 2};
    text_draw(&terminal, box, body_style(COLOUR_TEXT, ALIGN_CENTRE), "four");
    text_draw(&terminal, box, body_style(COLOUR_TEXT, ALIGN_RIGHT), "four");
    text_draw(&terminal, box, plain, "far too long");
    ck_assert_int_eq(labels.items[0].row, 2);
    ck_assert_int_eq(labels.items[0].column, 12);
    ck_assert_int_eq(labels.items[1].column, 14);
    ck_assert_str_eq(labels.items[2].text, "far to..");
}

START_TEST(paragraphs_break_between_words) {
    const char *text = "one two three\n\nincomprehensible";
    ck_assert_int_eq(paragraph_height(&terminal, 9, text), 5 * LABEL_CELL_HEIGHT);
    paragraph_draw(&terminal, (struct rect){0, 0, 9, 40}, plain, text);
    const char *lines[] = {"one two", "three", "incompreh", "ensible"};
    ck_assert_int_eq(labels.count, 4);
    for (int i = 0; i < 4; i++) {
        ck_assert_str_eq(labels.items[i].text, lines[i]);
    }
    ck_assert_int_eq(labels.items[2].row, 3);
}

static int count_letters(const char *text) {
    int count = 0;
    for (; *text; text++) {
        count += *text == 'w';
    }
    return count;
}

START_TEST(wrapping_loses_nothing_and_keeps_to_the_width) {
    struct random random = {1};
    for (int round = 0; round < 300; round++) {
        char text[80] = "";
        for (int i = random_between(&random, 0, 79) - 1; i >= 0; i--) {
            text[i] = "wwwww  \n"[random_between(&random, 0, 7)];
        }
        int width = random_between(&random, 1, 30);
        labels.count = 0;
        paragraph_draw(&terminal,
                       (struct rect){0, 0, width, paragraph_height(&terminal, width, text)}, plain,
                       text);
        int letters = 0;
        for (int i = 0; i < labels.count; i++) {
            ck_assert_int_le(strlen(labels.items[i].text), width);
            letters += count_letters(labels.items[i].text);
        }
        ck_assert_int_eq(letters, count_letters(text));
    }
}

START_TEST(a_plate_hides_the_labels_under_it) {
    text_draw(&terminal, (struct rect){0, 0, 80, 2}, plain, "under");
    text_draw(&terminal, (struct rect){0, 2, 80, 2}, plain, "clear");
    canvas_plate(&terminal, (struct rect){4, 0, 10, 2}, OPACITY_PANEL);
    ck_assert_int_eq(labels.count, 1);
    ck_assert_str_eq(labels.items[0].text, "clear");
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, every_character_has_a_glyph_of_its_own, 0, FONT_COUNT);
    tcase_add_loop_test(tests, text_grows_by_whole_numbers, 0, 6);
    tcase_add_test(tests, an_unknown_character_is_one_placeholder);
    tcase_add_test(tests, text_is_aligned_and_cut_to_its_box);
    tcase_add_test(tests, paragraphs_break_between_words);
    tcase_add_test(tests, wrapping_loses_nothing_and_keeps_to_the_width);
    tcase_add_test(tests, a_plate_hides_the_labels_under_it);
}
