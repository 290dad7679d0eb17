#include "base/random.h"
#include "image/builtin.h"
#include "sample_bmp.h"
#include "support/picture_file.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <limits.h>
#include <png.h>
#include <string.h>
#include <unistd.h>

static void write_png_row(const char *path, const void *pixels, int width, int format) {
    png_image png = {.version = PNG_IMAGE_VERSION, .width = width, .height = 1, .format = format};
    ck_assert(png_image_write_to_file(&png, path, 0, pixels, 0, NULL));
}

static void assert_loads_row(const char *path, const uint16_t *texels, int width) {
    struct bitmap bitmap;
    struct error error;
    ck_assert_msg(picture_file_read(&bitmap, path, true, &error) == IMAGE_FILE_OK, "%s",
                  error.text);
    ck_assert_int_eq(bitmap.image.width, width);
    ck_assert_int_eq(bitmap.image.height, 1);
    for (int x = 0; x < width; x++) {
        ck_assert_uint_eq(bitmap.image.texels[x], texels[x]);
    }
    bitmap_destroy(&bitmap);
}

static void assert_fails(const char *path, enum image_file_status status, const char *start) {
    struct bitmap bitmap;
    struct error error;
    ck_assert_int_eq(picture_file_read(&bitmap, path, true, &error), status);
    ck_assert_msg(strncmp(error.text, start, strlen(start)) == 0, "%s", error.text);
}

static struct surface make_noise(void) {
    struct surface surface;
    struct error error;
    struct random random = {1};
    ck_assert(surface_create(&surface, 67, 45, &error));
    for (int i = 0; i < surface.stride * surface.height; i++) {
        surface.pixels[i] = random_next(&random) >> 8;
    }
    return surface;
}

START_TEST(content_decides_the_format_and_both_follow_the_same_rules) {
    const uint16_t texels[] = {0x7c1f | TEXEL_TRANSPARENT, 0x0400 | TEXEL_TRANSPARENT, 0x0002};
    struct sample_bmp bmp = sample_bmp_make(
        &(struct sample_recipe){.width = 3,
                                .height = 1,
                                .bits = 32,
                                SAMPLE_PIXELS("\xff\0\xff\xff\0\0\x08\x7f\x10\0\0\x80")});
    scratch_write("bmp.png", bmp.bytes, bmp.size);
    assert_loads_row("bmp.png", texels, 3);
    write_png_row("png.bmp", "\xff\0\xff\xff\x08\0\0\x7f\0\0\x10\x80", 3, PNG_FORMAT_RGBA);
    assert_loads_row("png.bmp", texels, 3);
}

START_TEST(grey_and_wholly_clear_pngs_are_opaque) {
    write_png_row("grey", "\x08\x80", 2, PNG_FORMAT_GRAY);
    assert_loads_row("grey", (uint16_t[]){0x0421, 0x4210}, 2);
    write_png_row("clear", "\x08\0\0\0", 1, PNG_FORMAT_RGBA);
    assert_loads_row("clear", (uint16_t[]){0x0400}, 1);
}

START_TEST(an_interlaced_16_bit_png_loads_as_stored) {
    png_byte row[] = {0x08, 0xff, 0x10, 0xff, 0x80, 0xff};
    FILE *stream = fopen("deep", "wb");
    png_struct *png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_info *info = png_create_info_struct(png);
    png_init_io(png, stream);
    png_set_IHDR(png, info, 3, 2, 16, PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_ADAM7, 0, 0);
    png_set_rows(png, info, (png_byte *[]){row, (png_byte[6]){0}});
    png_write_png(png, info, PNG_TRANSFORM_IDENTITY, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(stream);

    struct bitmap bitmap;
    struct error error;
    const uint16_t texels[6] = {0x0421, 0x0842, 0x4210};
    ck_assert_int_eq(picture_file_read(&bitmap, "deep", true, &error), IMAGE_FILE_OK);
    ck_assert_mem_eq(bitmap.image.texels, texels, sizeof texels);
    bitmap_destroy(&bitmap);
}

/* libpng's own writer makes it, and then its header is given a smaller size. */
START_TEST(a_png_with_far_more_data_than_pixels_is_refused) {
    struct surface noise;
    struct error error;
    struct random random = {1};
    ck_assert(surface_create(&noise, 128, 128, &error));
    for (int i = 0; i < noise.stride * noise.height; i++) {
        noise.pixels[i] = random_next(&random) & 0xffffff;
    }
    ck_assert(image_file_save_png(&noise, "long.png", &error));
    noise.width = noise.height = 1;
    ck_assert(image_file_save_png(&noise, "short.png", &error));
    surface_destroy(&noise);
    char header[33]; /* the signature and IHDR */
    FILE *from = fopen("short.png", "r");
    FILE *stream = fopen("long.png", "r+");
    ck_assert(fread(header, sizeof header, 1, from) == 1 && fclose(from) == 0);
    fwrite(header, sizeof header, 1, stream);
    rewind(stream);
    struct bitmap bitmap = {0};
    ck_assert_int_eq(image_file_read_stream(&bitmap, stream, true, &error), IMAGE_FILE_FAILED);
    ck_assert_ptr_nonnull(strstr(error.text, "far more data"));
    fclose(stream);
}

START_TEST(failures_are_told_apart) {
    scratch_write("gif", "GIF89a", 6);
    assert_fails("gif", IMAGE_FILE_OTHER_FORMAT, "not a BMP, PNG or XPM file: its format is GIF");
    scratch_write("empty", "", 0);
    assert_fails("empty", IMAGE_FILE_OTHER_FORMAT, "not a BMP, PNG or XPM");
    scratch_write("short", "BM", 2);
    assert_fails("short", IMAGE_FILE_FAILED, "truncated");
    scratch_write("text", "\x89PNG\n\x1a\n........", 15);
    assert_fails("text", IMAGE_FILE_FAILED, "damaged PNG");
}

START_TEST(the_size_is_known_and_limited_before_decoding) {
    static const uint8_t black[4097];
    struct bitmap outline;
    struct error error;
    write_png_row("wide", black, 4097, PNG_FORMAT_GRAY);
    assert_fails("wide", IMAGE_FILE_FAILED, "too large: 4097x1");
    ck_assert_int_eq(picture_file_read(&outline, "wide", false, &error), IMAGE_FILE_FAILED);

    write_png_row("cut", black, 4096, PNG_FORMAT_GRAY);
    ck_assert_int_eq(truncate("cut", 60), 0);
    ck_assert_int_eq(picture_file_read(&outline, "cut", false, &error), IMAGE_FILE_OK);
    ck_assert(outline.image.width == 4096 && outline.image.height == 1);
    assert_fails("cut", IMAGE_FILE_FAILED, "truncated");
}

START_TEST(a_saved_frame_keeps_every_bit) {
    struct surface surface = make_noise();
    struct error error;
    ck_assert(image_file_save_png(&surface, "frame", &error));

    uint8_t saved[45][67][3];
    png_image png = {.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_file(&png, "frame"));
    ck_assert(png.width == 67 && png.height == 45 && png.format == PNG_FORMAT_RGB);
    ck_assert(png_image_finish_read(&png, NULL, saved, 0, NULL));
    for (int y = 0; y < surface.height; y++) {
        for (int x = 0; x < surface.width; x++) {
            const uint8_t *rgb = saved[y][x];
            ck_assert_uint_eq(rgb[0] << 16 | rgb[1] << 8 | rgb[2], surface_row(&surface, y)[x]);
        }
    }
    surface_destroy(&surface);
}

START_TEST(a_failed_save_keeps_the_old_file) {
    struct surface surface = make_noise();
    struct error error;
    scratch_write("frame", "old", 3);
    scratch_limit_file_size(100);
    bool saved = image_file_save_png(&surface, "frame", &error);
    scratch_limit_file_size(UINT_MAX);
    ck_assert(!saved);
    ck_assert_str_eq(error.text, "frame: File too large");
    scratch_assert_text("frame", "old");
    ck_assert_int_eq(scratch_count(), 1);
    surface_destroy(&surface);
}

START_TEST(each_built_in_image_matches_its_file) {
    ck_assert_int_gt(builtin_image_count, 0);
    for (int i = 0; i < builtin_image_count; i++) {
        const struct builtin_image *builtin = &builtin_images[i];
        ck_assert_ptr_eq(builtin_find(builtin->folder, builtin->name), builtin);

        char path[PATH_MAX];
        struct bitmap bitmap, built;
        struct error error;
        ck_assert(builtin_load(&built, builtin, &error));
        const struct image *image = &built.image;
        snprintf(path, sizeof path, "%s/%s/%s.bmp", DATA_FOLDER, builtin->folder, builtin->name);
        ck_assert_int_eq(picture_file_read(&bitmap, path, true, &error), IMAGE_FILE_OK);
        ck_assert(image->width == bitmap.image.width && image->height == bitmap.image.height);
        for (int at = 0; builtin->is_packed && at < image->width * image->height; at++) {
            bitmap.storage[at] &=
                bitmap.storage[at] >= TEXEL_TRANSPARENT ? TEXEL_TRANSPARENT : UINT16_MAX;
        }
        ck_assert_mem_eq(image->texels, bitmap.storage,
                         sizeof(uint16_t) * image->width * image->height);
        bitmap_destroy(&bitmap);
        bitmap_destroy(&built);
    }
}

START_TEST(built_in_names_ignore_case_but_not_folder) {
    ck_assert_ptr_nonnull(builtin_image_find("textures", "BRICK"));
    ck_assert_ptr_null(builtin_image_find("skies", "brick"));
}

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_test(tests, content_decides_the_format_and_both_follow_the_same_rules);
    tcase_add_test(tests, grey_and_wholly_clear_pngs_are_opaque);
    tcase_add_test(tests, an_interlaced_16_bit_png_loads_as_stored);
    tcase_add_test(tests, a_png_with_far_more_data_than_pixels_is_refused);
    tcase_add_test(tests, failures_are_told_apart);
    tcase_add_test(tests, the_size_is_known_and_limited_before_decoding);
    tcase_add_test(tests, a_saved_frame_keeps_every_bit);
    tcase_add_test(tests, a_failed_save_keeps_the_old_file);
    tcase_add_test(tests, each_built_in_image_matches_its_file);
    tcase_add_test(tests, built_in_names_ignore_case_but_not_folder);
}
