/* XPM, in the ways that programs write it. */
#include "base/array.h"
#include "base/random.h"
#include "base/text_buffer.h"
#include "image/colour_names.h"
#include "support/picture_file.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define QUOTED(strings) "/* XPM */\nstatic char *x[] = {\n" strings "};\n"

static enum image_file_status load(struct bitmap *bitmap, const char *text, size_t length,
                                   struct error *error) {
    scratch_write("picture", text, length);
    return picture_file_read(bitmap, "picture", true, error);
}

/* Each is red and white above blue and a hole. */
static const char *const dialects[] = {
    /* GIMP */
    "/* XPM */\nstatic char * x_xpm[] = {\n\"2 2 4 1\",\n\" \tc None\",\n\".\tc #FF0000\",\n"
    "\"+\tc #FFFFFF\",\n\"@\tc #0000FF\",\n\".+\",\n\"@ \"};\n",
    /* ImageMagick, and the converters on the web that use it */
    QUOTED("/* columns rows colors chars-per-pixel */\n\"2 2 4 2 \",\n\"   c red\",\n"
           "\".  c gray100\",\n\"/* c #00000000FFFF\",\n\"*/ c None\",\n/* pixels */\n"
           "\"  . \",\n\"/**/\"\n"),
    /* From X11's days: a hot spot, several displays, and extensions */
    QUOTED(
        "\" 2 2 4 1 0 0 XPMEXT\",\"c s edge m black c Red 1\",\"m m white\",\"\\ c #00f g black\","
        "\"s s None\",\"cm\",\"\\s\",\"XPMEXT a\",\"XPMENDEXT\""),
    "\xef\xbb\xbf\r\n/*XPM*/\r\n// a \"remark\"\r\n{\"2 2 4 1\", /* \"another\" */\r\n\"r c #f00\","
    "\"w c #fffffffff\",\"b c BLUE\",\"- c magenta\",\r\n\"rw  \",\r\n\"b-\"",
    "static const char *x[] = {\"2 2 4 1\",\"r c red\",\"w c white\",\"b c blue\",\"- c #none\","
    "\"rw\",\"b-\"};",
    "! XPM2\r\n2 2 4 1\r\nr c red\r\nw c white\r\nb c blue\r\n\" c None\r\nrw\r\nb\"",
    "!XPM42\n2 2 4 1 c\n. #FF0000FF\nc #FFFFFFFF\n* #0000FF80\n  #1020307F\n.c\n* \n",
};

START_TEST(every_dialect_gives_the_same_picture) {
    struct bitmap bitmap;
    struct error error;
    ck_assert_msg(load(&bitmap, dialects[_i], strlen(dialects[_i]), &error) == IMAGE_FILE_OK, "%s",
                  error.text);
    const uint16_t texels[] = {0x7c00, 0x7fff, 0x001f, 0x7c1f | TEXEL_TRANSPARENT};
    ck_assert(bitmap.image.width == 2 && bitmap.image.height == 2);
    ck_assert_mem_eq(bitmap.image.texels, texels, sizeof texels);
    bitmap_destroy(&bitmap);
}

static void print_code(FILE *stream, int index, int length) {
    for (int i = 0; i < length; i++, index /= 90) {
        fputc('#' + index % 90, stream);
    }
}

START_TEST(random_pictures_come_back_at_each_length_of_code) {
    enum {
        SIDE = 80
    };
    struct random random = {_i};
    int count = _i == 1 ? 90 : 8000;
    struct text_buffer file;
    ck_assert(text_buffer_open(&file));
    fprintf(file.stream, "/* XPM */\n\"%d %d %d %d", SIDE, SIDE, count, _i);
    for (int index = count - 1; index >= 0; index--) {
        fputs("\",\n\"", file.stream);
        print_code(file.stream, index, _i);
        fprintf(file.stream, " c #%06x", texel_to_rgb(index));
    }
    uint16_t texels[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        texels[i] = random_between(&random, 0, count - 1);
        fputs(i % SIDE == 0 ? "\",\n\"" : "", file.stream);
        print_code(file.stream, texels[i], _i);
    }
    fputc('"', file.stream);
    ck_assert(text_buffer_close(&file));
    struct bitmap bitmap;
    struct error error;
    ck_assert_int_eq(load(&bitmap, file.text, file.length, &error), IMAGE_FILE_OK);
    ck_assert(memcmp(bitmap.image.texels, texels, sizeof texels) == 0);
    bitmap_destroy(&bitmap);
    free(file.text);
}

static const struct {
    const char *text, *cause;
} faults[] = {
    {QUOTED("\"1 1 1\""), "line 3: expected its width"},
    {QUOTED("\"1 1 0 1\""), "line 3: expected its width"},
    {QUOTED("\"4097 1 1 1\""), "limit of 4096x4096"},
    {QUOTED("\"1 1 1 5\""), "limit of 4 characters"},
    {QUOTED("\"1 1 99999999999 4\""), "1048576 colours"},
    {QUOTED("\"1 1 1 1\",\r\n\"a c reddish\""), "line 4: unknown colour 'reddish'"},
    {QUOTED("\"1 1 1 1\",\n\"a c #12345\""), "unknown colour '#12345'"},
    {QUOTED("\"1 1 1 2\",\n\"a\""), "unknown colour ''"},
    {QUOTED("\"1 1 1 1\",\n\"a c red,\n\"a\""), "line 4: a quote is not closed"},
    {QUOTED("\"2 1 1 1\",\n\"a c red\",\n\"a\""), "line 5: this row has 1 pixels"},
    {QUOTED("\"1 1 1 1\",\n\"a c red\",\n\"\033\""), "line 5: '?' is not among its colours"},
};

START_TEST(each_fault_is_named) {
    struct bitmap bitmap;
    struct error error;
    ck_assert_int_eq(load(&bitmap, faults[_i].text, strlen(faults[_i].text), &error),
                     IMAGE_FILE_FAILED);
    ck_assert_msg(strstr(error.text, faults[_i].cause) != NULL, "%s", error.text);
}

START_TEST(a_file_cut_anywhere_is_truncated) {
    const char *whole = dialects[1];
    for (const char *end = whole + strlen("/* XPM"); end <= strrchr(whole, '"'); end++) {
        struct bitmap bitmap;
        struct error error;
        ck_assert_int_eq(load(&bitmap, whole, end - whole, &error), IMAGE_FILE_FAILED);
        ck_assert_ptr_nonnull(strstr(error.text, "truncated"));
    }
}

START_TEST(colour_names_are_those_of_x11) {
    static const struct {
        const char *name;
        uint32_t rgb;
    } known[] = {{"AliceBlue", 0xf0f8ff}, {"yellow green", 0x9acd32}, {"DIMGREY", 0x696969},
                 {"green", 0x00ff00},     {"grey0", 0x000000},        {"gray22", 0x383838},
                 {"red3", 0xcd0000},      {"SkyBlue1", 0x87ceff},     {"snow4", 0x8b8888}};
    uint32_t rgb = 0;
    for (int i = 0; i < ARRAY_LENGTH(known); i++) {
        ck_assert(colour_from_name(span_of(known[i].name), &rgb));
        ck_assert_uint_eq(rgb, known[i].rgb);
    }
    static const char *const unknown[] = {"",
                                          "red0",
                                          "red5",
                                          "gray101",
                                          "white1",
                                          "red1x",
                                          "a name far longer than any that X11 has"};
    for (int i = 0; i < ARRAY_LENGTH(unknown); i++) {
        ck_assert(!colour_from_name(span_of(unknown[i]), &rgb));
    }
}

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_loop_test(tests, every_dialect_gives_the_same_picture, 0, ARRAY_LENGTH(dialects));
    tcase_add_loop_test(tests, random_pictures_come_back_at_each_length_of_code, 1, 5);
    tcase_add_loop_test(tests, each_fault_is_named, 0, ARRAY_LENGTH(faults));
    tcase_add_test(tests, a_file_cut_anywhere_is_truncated);
    tcase_add_test(tests, colour_names_are_those_of_x11);
}
