#include "image/png_codec.h"

#include <errno.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_PIXEL_BYTES = 16,      /* twice what a pixel takes without compression */
    SPARE_ROW_BYTES = 20 << 10, /* libpng reads 8 KB ahead */
};

/* Reading avoids libpng's simplified API, which scrambles interlaced 16-bit files. */
struct reader {
    png_struct *png;
    png_info *info;
    FILE *stream;
    struct error *error;
    struct rgba *pixels;
    size_t readable_bytes; /* that libpng may still read for the present row */
};

static void read_bytes(png_struct *png, png_byte *bytes, size_t count) {
    struct reader *reader = png_get_io_ptr(png);
    if (count > reader->readable_bytes) {
        png_error(png, "it holds far more data than its size needs");
    }
    reader->readable_bytes -= count;
    if (fread(bytes, 1, count, reader->stream) != count) {
        png_error(png, "it cannot be read");
    }
}

static void on_error(png_struct *png, const char *message) {
    struct reader *reader = png_get_error_ptr(png);
    if (feof(reader->stream)) {
        error_set(reader->error, "truncated: the PNG ends early; save or copy it again");
    } else {
        error_set(reader->error, "damaged PNG: %s", message);
    }
    png_longjmp(png, 1);
}

/* libpng would print these over the game. */
static void on_warning(png_struct *png, const char *message) {
    (void)png;
    (void)message;
}

static void read_rgba_rows(struct reader *reader, int width, int height) {
    png_set_expand(reader->png);
    png_set_strip_16(reader->png);
    png_set_gray_to_rgb(reader->png);
    png_set_add_alpha(reader->png, 255, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(reader->png);
    png_read_update_info(reader->png, reader->info);
    for (int pass = 0; pass < passes; pass++) {
        for (int y = 0; y < height; y++) {
            /* After the last row libpng inflates all that is left, which can take minutes. */
            reader->readable_bytes = (size_t)width * MOST_PIXEL_BYTES + SPARE_ROW_BYTES;
            png_read_row(reader->png, (png_byte *)&reader->pixels[y * width], NULL);
        }
    }
}

static bool read_bitmap(struct reader *reader, struct bitmap *bitmap, bool decode) {
    png_set_read_fn(reader->png, reader, read_bytes);
    png_set_user_limits(reader->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* Ours name themselves. */
    png_set_keep_unknown_chunks(reader->png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); /* No metadata. */
    png_read_info(reader->png, reader->info);
    int width = (int)png_get_image_width(reader->png, reader->info);
    int height = (int)png_get_image_height(reader->png, reader->info);
    if (!bitmap_check_size(width, height, reader->error)) {
        return false;
    }
    if (!decode) {
        *bitmap = (struct bitmap){.image = {.width = width, .height = height}};
        return true;
    }
    reader->pixels = rgba_allocate(width, height, reader->error);
    if (reader->pixels == NULL) {
        return false;
    }
    read_rgba_rows(reader, width, height);
    return bitmap_create(bitmap, reader->pixels, width, height, COLOUR_KEY_DEFAULT, reader->error);
}

static bool try_to_read_bitmap(struct reader *reader, struct bitmap *bitmap, bool decode) {
    if (setjmp(png_jmpbuf(reader->png)) != 0) {
        return false;
    }
    return read_bitmap(reader, bitmap, decode);
}

bool png_codec_read(struct bitmap *bitmap, FILE *stream, bool decode, struct error *error) {
    struct reader reader = {.stream = stream, .error = error, .readable_bytes = SIZE_MAX};
    reader.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader, on_error, on_warning);
    reader.info = png_create_info_struct(reader.png);
    bool is_read = reader.info != NULL ? try_to_read_bitmap(&reader, bitmap, decode)
                                       : error_set(error, "out of memory");
    png_destroy_read_struct(&reader.png, &reader.info, NULL);
    free(reader.pixels);
    return is_read;
}

static void on_write_error(png_struct *png, const char *message) {
    error_set(png_get_error_ptr(png), "%s",
              ferror(png_get_io_ptr(png)) ? strerror(errno) : message);
    png_longjmp(png, 1);
}

/* Row by row, since the simplified API would need a second copy of the frame. */
static bool try_to_write(png_struct *png, png_info *info, const struct surface *surface) {
    if (setjmp(png_jmpbuf(png)) != 0) {
        return false;
    }
    png_set_IHDR(png, info, surface->width, surface->height, 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    png_set_bgr(png); /* In little-endian memory, a pixel is blue, green, red and a spare byte. */
    png_set_filler(png, 0, PNG_FILLER_AFTER);
    for (int y = 0; y < surface->height; y++) {
        png_write_row(png, (const png_byte *)surface_row(surface, y));
    }
    png_write_end(png, NULL);
    return true;
}

bool png_codec_write(const struct surface *surface, FILE *stream, struct error *error) {
    png_struct *png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_write_error, on_warning);
    png_info *info = png_create_info_struct(png);
    png_init_io(png, stream);
    bool is_written =
        info != NULL ? try_to_write(png, info, surface) : error_set(error, "out of memory");
    png_destroy_write_struct(&png, &info);
    return is_written;
}
