#include "image/image_file.h"

#include "base/file.h"
#include "image/bmp.h"
#include "image/format.h"

#include <errno.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

/* Each reader fills in the size in `bitmap`, and its texels only if asked to `decode`. */

static bool read_bmp(struct bitmap *bitmap, FILE *stream, bool decode, struct error *error) {
    struct bmp_header header;
    if (!bmp_read_header(&header, stream, error)) {
        return false;
    }
    bitmap->image = (struct image){.width = header.width, .height = header.height};
    return !decode || bmp_read_pixels(bitmap, &header, stream, KEY_DEFAULT, error);
}

static bool fail_to_read_png(const png_image *png, FILE *stream, struct error *error) {
    if (feof(stream)) {
        return error_set(error, "truncated: the PNG ends early; save or copy it again");
    }
    return error_set(error, "damaged PNG: %s", png->message);
}

static bool read_png_pixels(struct bitmap *bitmap, png_image *png, FILE *stream,
                            struct error *error) {
    int width = (int)png->width;
    int height = (int)png->height;
    struct rgba *pixels = rgba_allocate(width, height, error);
    if (pixels == NULL) {
        return false;
    }
    png->format = PNG_FORMAT_RGBA;
    png->flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* Or 16-bit files count as linear, and turn pale. */
    bool decoded = png_image_finish_read(png, NULL, pixels, 0, NULL)
                       ? bitmap_create(bitmap, pixels, width, height, KEY_DEFAULT, error)
                       : fail_to_read_png(png, stream, error);
    free(pixels);
    return decoded;
}

static bool read_png(struct bitmap *bitmap, FILE *stream, bool decode, struct error *error) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_stdio(&png, stream)) {
        return fail_to_read_png(&png, stream, error);
    }
    bitmap->image = (struct image){.width = (int)png.width, .height = (int)png.height};
    bool sound = bitmap_check_size(png.width, png.height, error) &&
                 (!decode || read_png_pixels(bitmap, &png, stream, error));
    png_image_free(&png);
    return sound;
}

static enum image_file_status read_stream(struct bitmap *bitmap, FILE *stream, bool decode,
                                          struct error *error) {
    char start[IMAGE_SIGNATURE_BYTES];
    enum image_format format = image_format_of(start, fread(start, 1, sizeof start, stream));
    rewind(stream);
    switch (format) {
    case IMAGE_FORMAT_BMP:
        return read_bmp(bitmap, stream, decode, error) ? IMAGE_FILE_OK : IMAGE_FILE_FAILED;
    case IMAGE_FORMAT_PNG:
        return read_png(bitmap, stream, decode, error) ? IMAGE_FILE_OK : IMAGE_FILE_FAILED;
    case IMAGE_FORMAT_UNKNOWN:
        error_set(error, "not a BMP or PNG file");
        return IMAGE_FILE_OTHER_FORMAT;
    default:
        error_set(error, "not a BMP or PNG file: its format is %s; export it as one of those",
                  image_format_name(format));
        return IMAGE_FILE_OTHER_FORMAT;
    }
}

static enum image_file_status read_path(struct bitmap *bitmap, const char *path, bool decode,
                                        struct error *error) {
    *bitmap = (struct bitmap){0};
    FILE *stream;
    enum file_status opened = file_open(&stream, path, error);
    if (opened != FILE_OK) {
        return opened == FILE_ABSENT ? IMAGE_FILE_ABSENT : IMAGE_FILE_FAILED;
    }
    enum image_file_status status = read_stream(bitmap, stream, decode, error);
    fclose(stream);
    if (status != IMAGE_FILE_OK) {
        bitmap_destroy(bitmap);
        error_prefix(error, "%s", path);
    }
    return status;
}

enum image_file_status image_file_measure(const char *path, int *width, int *height,
                                          struct error *error) {
    struct bitmap outline;
    enum image_file_status status = read_path(&outline, path, false, error);
    *width = outline.image.width;
    *height = outline.image.height;
    return status;
}

enum image_file_status image_file_load(struct bitmap *bitmap, const char *path,
                                       struct error *error) {
    return read_path(bitmap, path, true, error);
}

/* Three bytes a pixel, for the caller to free; or NULL. */
static uint8_t *pack_rgb(const struct surface *surface) {
    uint8_t *bytes = malloc((size_t)3 * surface->width * surface->height);
    uint8_t *next = bytes;
    for (int y = 0; bytes != NULL && y < surface->height; y++) {
        const uint32_t *row = surface_row(surface, y);
        for (int x = 0; x < surface->width; x++) {
            *next++ = (uint8_t)(row[x] >> 16);
            *next++ = (uint8_t)(row[x] >> 8);
            *next++ = (uint8_t)row[x];
        }
    }
    return bytes;
}

static bool write_png(const struct surface *surface, FILE *stream, struct error *error) {
    uint8_t *bytes = pack_rgb(surface);
    if (bytes == NULL) {
        return error_set(error, "out of memory");
    }
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = surface->width,
                     .height = surface->height,
                     .format = PNG_FORMAT_RGB};
    bool written = png_image_write_to_stdio(&png, stream, 0, bytes, 0, NULL) ||
                   error_set(error, "%s", ferror(stream) ? strerror(errno) : png.message);
    free(bytes);
    return written;
}

bool image_file_save_png(const struct surface *surface, const char *path, struct error *error) {
    struct file_draft draft;
    if (!file_draft_begin(&draft, path, error)) {
        return false;
    }
    if (!write_png(surface, draft.stream, error)) {
        file_draft_abandon(&draft);
        return error_prefix(error, "%s", path);
    }
    return file_draft_commit(&draft, error);
}
