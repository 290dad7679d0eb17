#include "array.h"

#include "image/bmp.h"

#include <stdlib.h>

enum {
    GREEN_STEP = 4 /* of 256: the least that six bits can show */
};

static uint16_t encode_565(struct rgba colour, enum pixel_format format) {
    int high = format == FORMAT_BGR565 ? colour.blue : colour.red;
    int low = format == FORMAT_BGR565 ? colour.red : colour.blue;
    int value = (high >> 3) << 11 | (colour.green >> 2) << 5 | low >> 3;
    return (uint16_t)(format == FORMAT_RGB565_SWAPPED ? value << 8 | value >> 8 : value);
}

uint16_t array_key_value(const struct options *options) {
    struct rgba key = {options->key >> 16, options->key >> 8 & 0xff, options->key & 0xff, 255};
    return encode_565(key, options->format);
}

/* The texel says whether the pixel is transparent, but lacks the sixth bit of green. */
static uint16_t encode(struct rgba pixel, uint16_t texel, const struct options *options) {
    if (options->format == FORMAT_RGB555) {
        return texel;
    }
    if (options->key == COLOUR_KEY_NONE) {
        return encode_565(pixel, options->format);
    }
    if ((texel & TEXEL_TRANSPARENT) != 0) {
        return array_key_value(options);
    }
    if (encode_565(pixel, options->format) == array_key_value(options)) {
        pixel.green ^= GREEN_STEP; /* or an opaque colour near the key would be a hole */
    }
    return encode_565(pixel, options->format);
}

static bool lay_out(struct array *array, const struct bmp_header *header,
                    const struct options *options, struct error *error) {
    bool is_cut = options->frame_width != 0;
    array->width = is_cut ? options->frame_width : header->width;
    array->height = is_cut ? options->frame_height : header->height;
    if (header->width % array->width != 0 || header->height % array->height != 0) {
        error_set(error, "%dx%d is not a whole number of %dx%d frames", header->width,
                  header->height, array->width, array->height);
        return false;
    }
    array->frame_length = array->width * array->height;
    array->frame_count = header->width * header->height / array->frame_length;
    array->values = calloc((size_t)header->width * header->height, sizeof *array->values);
    if (array->values == NULL) {
        error_set(error, "out of memory");
    }
    return array->values != NULL;
}

static void fill(struct array *array, const struct rgba *pixels, const struct image *sheet,
                 const struct options *options) {
    int columns = sheet->width / array->width;
    uint16_t *value = array->values;
    for (int frame = 0; frame < array->frame_count; frame++) {
        int left = frame % columns * array->width;
        int top = frame / columns * array->height;
        for (int y = top; y < top + array->height; y++) {
            for (int x = left; x < left + array->width; x++) {
                *value++ = encode(pixels[y * sheet->width + x], image_row(sheet, y)[x], options);
            }
        }
    }
    if (options->packs) {
        array->frame_length = texels_pack(array->values, array->frame_length);
    }
}

static bool read_stream(struct array *array, FILE *stream, const struct options *options,
                        struct error *error) {
    struct bmp_header header;
    if (!bmp_read_header(&header, stream, error) || !lay_out(array, &header, options, error)) {
        return false;
    }
    struct rgba *pixels = bmp_read_rgba(&header, stream, error);
    struct bitmap bitmap = {0};
    bool is_read = pixels != NULL &&
                   bitmap_create(&bitmap, pixels, header.width, header.height, options->key, error);
    if (is_read) {
        fill(array, pixels, &bitmap.image, options);
    }
    bitmap_destroy(&bitmap);
    free(pixels);
    return is_read;
}

bool array_read(struct array *array, const char *input, const struct options *options,
                struct error *error) {
    if (is_standard_input(input)) {
        return read_stream(array, stdin, options, error) || error_prefix(error, "standard input");
    }
    FILE *stream = fopen(input, "rb");
    if (stream == NULL) {
        return error_from_errno(error, input);
    }
    bool is_read = read_stream(array, stream, options, error);
    fclose(stream);
    return is_read || error_prefix(error, "%s", input);
}

void array_destroy(struct array *array) {
    free(array->name);
    free(array->values);
    *array = (struct array){0};
}
