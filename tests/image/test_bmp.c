#include "base/array.h"
#include "base/random.h"
#include "image/bmp.h"
#include "sample_bmp.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

enum {
    T = TEXEL_TRANSPARENT
};

static const struct {
    struct sample_recipe recipe;
    uint16_t texels[12];
} readable[] = {
    /* Blue first, rows padded and from the bottom; only the exact key is transparent. */
    {{.width = 1, .height = 3, .bits = 24, SAMPLE_PIXELS("\x0f\x17\x1f-\xff\0\xff-\xfe\0\xff")},
     {0x7c1f, T | 0x7c1f, 0x0c41}},
    /* Alpha divides at 128, and colour survives transparency. */
    {{.width = 3, .height = 1, .bits = 32, SAMPLE_PIXELS("\x08\0\0\0\x10\0\0\x7f\x18\0\0\x80")},
     {T | 1, T | 2, 3}},
    /* An alpha of zero everywhere is opaque, but the key still counts. */
    {{.width = 2, .height = 1, .bits = 32, SAMPLE_PIXELS("\x08\0\0\0\xff\0\xff\0")},
     {1, T | 0x7c1f}},
    /* The spare bit of a 16-bit pixel is not alpha. */
    {{.width = 3, .height = 1, .bits = 16, SAMPLE_PIXELS("\x34\x12\x34\x92\x1f\x7c")},
     {0x1234, 0x1234, T | 0x7c1f}},
    {{.width = 2,
      .height = 1,
      .bits = 16,
      .compression = SAMPLE_MASKS,
      .masks = {0xf800, 0x07e0, 0x001f},
      SAMPLE_PIXELS("\xe0\x07\x43\x08")},
     {0x03e0, 0x0423}},
    /* Narrow channels reach full brightness. */
    {{.width = 2,
      .height = 1,
      .bits = 16,
      .compression = SAMPLE_ALPHA_MASKS,
      .masks = {0x000f, 0x0010, 0x0f00, 0xf000},
      SAMPLE_PIXELS("\x1f\x80\x00\x78")},
     {0x7fe0, T | 0x0011}},
    {{.info_size = 124,
      .width = 2,
      .height = 1,
      .bits = 32,
      .compression = SAMPLE_MASKS,
      .masks = {0x3ff00000, 0x000ffc00, 0x000003ff, 0xc0000000},
      SAMPLE_PIXELS("\x3f\0\0\x80\0\0\xf0\x7f")},
     {1, T | 0x7c00}},
    /* A run into the padding, odd literals, a skip and an early end. */
    {{.width = 3,
      .height = 4,
      .bits = 8,
      .compression = SAMPLE_RLE8,
      .palette_size = 9,
      SAMPLE_PIXELS("\4\5"
                    "\0\0"
                    "\0\3\6\7\x08-"
                    "\0\0"
                    "\0\2\1\1"
                    "\1\2"
                    "\0\1")},
     {T, 2, T, T, T, T, 6, 7, 8, 5, 5, 5}},
    {{.width = 5,
      .height = 2,
      .bits = 4,
      .compression = SAMPLE_RLE4,
      .palette_size = 16,
      SAMPLE_PIXELS("\5\x12"
                    "\0\0"
                    "\0\5\x34\x56\x70-"
                    "\0\1")},
     {3, 4, 5, 6, 7, 1, 2, 1, 2, 1}},
    /* More colours than a pixel can reach. */
    {{.width = 1, .height = 1, .bits = 8, .palette_size = 300, SAMPLE_PIXELS("\xff")}, {255}},
};

static const struct {
    struct sample_recipe recipe;
    const char *cause;
} refused[] = {
    {{.width = 4097, .height = 1, .bits = 24}, "4097x1 is over the limit of 4096x4096"},
    {{.width = 1, .height = INT32_MIN, .bits = 24}, "1x2147483648 is over the limit"},
    {{.width = -1, .height = 1, .bits = 24}, "size is given as -1x1"},
    {{.width = 1, .height = 0, .bits = 24}, "size is given as 1x0"},
    {{.info_size = 125, .width = 1, .height = 1, .bits = 24}, "125-byte header"},
    {{.width = 1, .height = 1, .bits = 7}, "7 bits a pixel"},
    {{.width = 1, .height = 1, .bits = 24, .compression = SAMPLE_RLE8}, "with compression 1"},
    {{.width = 1, .height = 1, .bits = 64}, "64-bit"},
    {{.width = 1, .height = 1, .bits = 1, .compression = 3}, "Huffman"},
    {{.width = 1, .height = 1, .compression = 4}, "JPEG compression"},
    {{.width = 1, .height = 1, .compression = 5}, "PNG compression"},
    {{.info_size = 56, .width = 1, .height = 1, .bits = 16, .compression = SAMPLE_MASKS},
     "masks select no colour"},
    {{.width = 1, .height = 1, .bits = 8, .palette_size = 2, SAMPLE_PIXELS("\2")},
     "colour 2 of a palette of 2"},
    {{.width = 1, .height = 1, .bits = 24, .gap = -1, SAMPLE_PIXELS("rgb-")}, "inside its header"},
};

static bool decode(struct bitmap *bitmap, const void *bytes, size_t size, int32_t key,
                   struct error *error) {
    FILE *stream = fmemopen((void *)bytes, size, "rb");
    ck_assert_ptr_nonnull(stream);
    struct bmp_header header;
    bool decoded = bmp_read_header(&header, stream, error) &&
                   bmp_read_pixels(bitmap, &header, stream, key, error);
    fclose(stream);
    return decoded;
}

static void assert_decodes(const struct sample_recipe *recipe, int32_t key,
                           const uint16_t *texels) {
    struct sample_bmp bmp = sample_bmp_make(recipe);
    struct bitmap bitmap = {0};
    struct error error;
    ck_assert_msg(decode(&bitmap, bmp.bytes, bmp.size, key, &error), "%s", error.text);
    ck_assert_int_eq(bitmap.image.width, recipe->width);
    ck_assert_int_eq(bitmap.image.height, abs(recipe->height));
    for (int i = 0; i < bitmap.image.width * bitmap.image.height; i++) {
        ck_assert_msg(bitmap.image.texels[i] == texels[i], "texel %d is %#x", i,
                      bitmap.image.texels[i]);
    }
    bitmap_destroy(&bitmap);
}

static void assert_refused(const void *bytes, size_t size, const char *cause) {
    struct bitmap bitmap;
    struct error error;
    ck_assert(!decode(&bitmap, bytes, size, COLOUR_KEY_NONE, &error));
    ck_assert_msg(strstr(error.text, cause) != NULL, "'%s' lacks '%s'", error.text, cause);
}

START_TEST(decodes_each_encoding) {
    assert_decodes(&readable[_i].recipe, COLOUR_KEY_DEFAULT, readable[_i].texels);
}

START_TEST(notices_a_cut_at_any_byte) {
    struct sample_bmp bmp = sample_bmp_make(&readable[_i].recipe);
    for (size_t size = 2; size < bmp.size; size++) {
        assert_refused(bmp.bytes, size, "truncated");
    }
}

START_TEST(names_the_cause_of_a_refusal) {
    struct sample_bmp bmp = sample_bmp_make(&refused[_i].recipe);
    assert_refused(bmp.bytes, bmp.size, refused[_i].cause);
}

START_TEST(says_what_an_impostor_really_is) {
    assert_refused("\x89PNG\r\n\x1a\n", 8, "really PNG");
    assert_refused("\xff\xd8\xff", 3, "really JPEG");
    assert_refused("plain text", 10, "not a BMP");
}

START_TEST(the_key_can_be_any_colour_or_none) {
    struct sample_recipe recipe = {
        .width = 2, .height = 1, .bits = 24, SAMPLE_PIXELS("\xff\0\xff\0\0\0")};
    assert_decodes(&recipe, COLOUR_KEY_NONE, (uint16_t[]){0x7c1f, 0});
    assert_decodes(&recipe, 0x000000, (uint16_t[]){0x7c1f, T});
}

/* Fills `pixels` with random palette indices, and `texels` with what they should decode to. */
static size_t draw_indices(const struct sample_recipe *recipe, uint8_t *pixels, uint16_t *texels,
                           struct random *random) {
    int height = abs(recipe->height);
    int row_bits = (recipe->width * recipe->bits + 31) / 32 * 32;
    for (int i = 0; i < recipe->width * height; i++) {
        int y = i / recipe->width;
        int row = recipe->height < 0 ? y : height - 1 - y;
        int bit = row * row_bits + i % recipe->width * recipe->bits;
        texels[i] = random_between(random, 0, recipe->palette_size - 1);
        pixels[bit / 8] |= texels[i] << (8 - recipe->bits - bit % 8);
    }
    return row_bits / 8 * height;
}

START_TEST(random_palette_images_survive_every_header_and_row_order) {
    static const int info_sizes[] = {12, 16, 40, 52, 56, 64, 108, 124};
    struct random random = {1};
    for (int trial = 0; trial < 500; trial++) {
        uint8_t pixels[36 * 5] = {0};
        uint16_t texels[35 * 5] = {0};
        struct sample_recipe recipe = {.info_size = info_sizes[trial % ARRAY_LENGTH(info_sizes)],
                                       .pixels = pixels};
        recipe.width = random_between(&random, 1, 35);
        recipe.height = random_between(&random, 1, 5);
        recipe.bits = 1 << random_between(&random, 0, 3);
        recipe.palette_size = random_between(&random, 1, 1 << recipe.bits);
        recipe.gap = random_between(&random, 0, 2000);
        if (recipe.info_size != 12 && random_between(&random, 0, 1) == 1) {
            recipe.height = -recipe.height;
        }
        recipe.pixels_size = draw_indices(&recipe, pixels, texels, &random);
        assert_decodes(&recipe, COLOUR_KEY_DEFAULT, texels);
    }
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, decodes_each_encoding, 0, ARRAY_LENGTH(readable));
    tcase_add_loop_test(tests, notices_a_cut_at_any_byte, 0, ARRAY_LENGTH(readable));
    tcase_add_loop_test(tests, names_the_cause_of_a_refusal, 0, ARRAY_LENGTH(refused));
    tcase_add_test(tests, says_what_an_impostor_really_is);
    tcase_add_test(tests, the_key_can_be_any_colour_or_none);
    tcase_add_test(tests, random_palette_images_survive_every_header_and_row_order);
}
