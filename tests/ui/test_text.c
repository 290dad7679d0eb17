#include "base/array.h"
#include "base/random.h"
#include "render/renderer.h"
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

static bool is_accent(int cell) {
    return FIRST_GLYPH + cell >= FIRST_ACCENT_GLYPH && FIRST_GLYPH + cell < FIRST_EXTRA_GLYPH;
}

/* But an accent may look like a piece of punctuation. */
START_TEST(every_character_has_a_glyph_of_its_own) {
    const struct font_glyph *glyphs = assets.fonts[_i].glyphs;
    for (int i = 0; i < GLYPH_COUNT; i++) {
        ck_assert_int_gt(glyphs[i].advance, glyphs[i].ink.width);
        for (int other = 0; other < i; other++) {
            ck_assert_msg(is_accent(i) != is_accent(other) || glyphs[i].top != glyphs[other].top ||
                              !is_same_image(&glyphs[i].ink, &glyphs[other].ink),
                          "%d is like %d", FIRST_GLYPH + i, FIRST_GLYPH + other);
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

START_TEST(the_fonts_have_every_european_letter) {
    for (int code = 0xc0; code < 0x180; code++) {
        const char bytes[] = {(char)(0xc0 | code >> 6), (char)(0x80 | (code & 0x3f)), '\0'};
        struct character character = character_take(&(const char *){bytes});
        ck_assert_str_eq(character.label, bytes);
        ck_assert_msg(character.glyph != PLACEHOLDER_GLYPH || strcmp(bytes, "÷") == 0, "no %s",
                      bytes);
    }
    for (const char *text = "ȘșȚț‘’‚“”„«»–—…¡¿"; *text != '\0';) {
        ck_assert_int_ne(character_take(&text).glyph, PLACEHOLDER_GLYPH);
    }
}

static struct surface picture_of(enum font_style font, const char *text) {
    struct error error;
    struct surface picture;
    ck_assert(surface_create(&picture, 200, 40, &error));
    struct canvas canvas = canvas_begin(terminal.overlay, NULL, &assets, 200, 40);
    text_draw(&canvas, canvas.frame, (struct text_style){COLOUR_TEXT, ALIGN_LEFT, font}, text);
    struct renderer *renderer = renderer_create(1, "auto", &error);
    renderer_compose(renderer, NULL, canvas.overlay, &picture);
    renderer_destroy(renderer);
    return picture;
}

/* How many pixels of ink the first text has where the second has none. */
static int count_extra_ink(enum font_style font, const char *text, const char *other) {
    struct surface a = picture_of(font, text);
    struct surface b = picture_of(font, other);
    int count = 0;
    for (int y = 0; y < a.height; y++) {
        for (int x = 0; x < a.width; x++) {
            count += surface_row(&a, y)[x] == COLOUR_TEXT && surface_row(&b, y)[x] != COLOUR_TEXT;
        }
    }
    surface_destroy(&a);
    surface_destroy(&b);
    return count;
}

START_TEST(an_accent_adds_to_its_letter_however_it_is_encoded) {
    static const char *const forms[][3] = {{"Château", "Cha\u0302teau", "Chateau"},
                                           {"É", "E\u0301", "E"},
                                           {"ç", "c\u0327", "c"},
                                           {"ď", "d\u030c", "d"}};
    for (int i = 0; i < ARRAY_LENGTH(forms); i++) {
        ck_assert_int_gt(count_extra_ink(_i, forms[i][0], forms[i][2]), 0);
        ck_assert_int_eq(count_extra_ink(_i, forms[i][2], forms[i][0]), 0);
        ck_assert_int_eq(count_extra_ink(_i, forms[i][0], forms[i][1]), 0);
        ck_assert_int_eq(count_extra_ink(_i, forms[i][1], forms[i][0]), 0);
    }
}

START_TEST(a_terminal_gets_whole_letters_and_plain_punctuation) {
    paragraph_draw(&terminal, (struct rect){0, 0, 14, 4}, plain, "“Cha\u0302teau…” 1\u00a0km—да");
    ck_assert_str_eq(labels.items[0].text, "\"Château...\"");
    ck_assert_str_eq(labels.items[1].text, "1 km--да");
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
    tcase_add_test(tests, the_fonts_have_every_european_letter);
    tcase_add_loop_test(tests, an_accent_adds_to_its_letter_however_it_is_encoded, 0, FONT_COUNT);
    tcase_add_test(tests, a_terminal_gets_whole_letters_and_plain_punctuation);
    tcase_add_test(tests, text_is_aligned_and_cut_to_its_box);
    tcase_add_test(tests, paragraphs_break_between_words);
    tcase_add_test(tests, wrapping_loses_nothing_and_keeps_to_the_width);
    tcase_add_test(tests, a_plate_hides_the_labels_under_it);
}
