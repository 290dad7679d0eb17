#include "base/limits.h"
#include "image/bmp.h"
#include "image/bmp_bytes.h"

#include <stdlib.h>

/* In run-length coding, what follows a count of zero. Higher values count literal pixels. */
enum {
    ESCAPE_END_OF_ROW,
    ESCAPE_END_OF_IMAGE,
    ESCAPE_SKIP,
};

struct decoder {
    const struct bmp_header *header;
    FILE *stream;
    struct error *error;
    struct rgba *pixels;
    int x, row; /* rows count in the file's order */
};

static bool take(struct decoder *decoder, uint8_t *bytes, size_t count) {
    return bmp_read_bytes(decoder->stream, bytes, count, "pixels", decoder->error);
}

static void put_colour(struct decoder *decoder, struct rgba colour) {
    const struct bmp_header *header = decoder->header;
    int y = header->top_down ? decoder->row : header->height - 1 - decoder->row;
    decoder->pixels[y * header->width + decoder->x++] = colour;
}

/* Puts `count` palette indices, packed from each byte's high bits down. `byte_step` is 0 to repeat
 * one byte. Encoders run on into the row's padding, so what passes its end is dropped. */
static bool put_indices(struct decoder *decoder, const uint8_t *bytes, int byte_step, int count) {
    const struct bmp_header *header = decoder->header;
    for (int i = 0; i < count && decoder->x < header->width; i++) {
        int bit = i * header->bits;
        int index = (uint8_t)(bytes[bit / 8 * byte_step] << bit % 8) >> (8 - header->bits);
        if (index >= header->palette_size) {
            return error_set(decoder->error, "damaged: a pixel uses colour %d of a palette of %d",
                             index, header->palette_size);
        }
        put_colour(decoder, header->palette[index]);
    }
    return true;
}

/* The bits of `pixel` under `mask`, as 0 to 255. */
static uint8_t channel_value(uint32_t pixel, uint32_t mask, uint8_t when_absent) {
    if (mask == 0) {
        return when_absent;
    }
    int shift = __builtin_ctz(mask);
    uint32_t value = (pixel & mask) >> shift;
    uint32_t most = mask >> shift;
    int bits = 32 - __builtin_clz(most);
    return (uint8_t)(bits >= 8 ? value >> (bits - 8) : (value * 255 + most / 2) / most);
}

static void put_masked_row(struct decoder *decoder, const uint8_t *bytes) {
    const uint32_t *masks = decoder->header->masks;
    int pixel_size = decoder->header->bits / 8;
    for (int x = 0; x < decoder->header->width; x++) {
        uint32_t pixel = little_endian(bytes + x * pixel_size, pixel_size);
        put_colour(decoder, (struct rgba){.red = channel_value(pixel, masks[0], 0),
                                          .green = channel_value(pixel, masks[1], 0),
                                          .blue = channel_value(pixel, masks[2], 0),
                                          .alpha = channel_value(pixel, masks[3], 255)});
    }
}

static void start_next_row(struct decoder *decoder) {
    decoder->x = 0;
    decoder->row++;
}

/* Rows are padded to four bytes, but some programs leave the last one short. */
static bool decode_plain_row(struct decoder *decoder) {
    const struct bmp_header *header = decoder->header;
    uint8_t bytes[MAX_IMAGE_SIDE * 4];
    size_t size = (header->width * header->bits + 7) / 8;
    bool last = decoder->row == header->height - 1;
    if (!take(decoder, bytes, last ? size : (size + 3) / 4 * 4)) {
        return false;
    }
    if (header->bits > 8) {
        put_masked_row(decoder, bytes);
    } else if (!put_indices(decoder, bytes, 1, header->width)) {
        return false;
    }
    start_next_row(decoder);
    return true;
}

static bool decode_skip(struct decoder *decoder) {
    uint8_t distance[2];
    if (!take(decoder, distance, sizeof distance)) {
        return false;
    }
    int x = decoder->x + distance[0];
    decoder->x = x < decoder->header->width ? x : decoder->header->width;
    decoder->row += distance[1];
    return true;
}

static bool decode_literals(struct decoder *decoder, int count) {
    uint8_t bytes[256];
    size_t size = (count * decoder->header->bits + 15) / 16 * 2; /* padded to two bytes */
    return take(decoder, bytes, size) && put_indices(decoder, bytes, 1, count);
}

static bool decode_run(struct decoder *decoder) {
    uint8_t code[2];
    if (!take(decoder, code, sizeof code)) {
        return false;
    }
    if (code[0] > 0) {
        return put_indices(decoder, &code[1], 0, code[0]);
    }
    switch (code[1]) {
    case ESCAPE_END_OF_ROW:
        start_next_row(decoder);
        return true;
    case ESCAPE_END_OF_IMAGE:
        decoder->row = decoder->header->height;
        return true;
    case ESCAPE_SKIP:
        return decode_skip(decoder);
    default:
        return decode_literals(decoder, code[1]);
    }
}

struct rgba *bmp_read_rgba(const struct bmp_header *header, FILE *stream, struct error *error) {
    struct rgba *pixels = rgba_allocate(header->width, header->height, error);
    struct decoder decoder = {.header = header, .stream = stream, .error = error, .pixels = pixels};
    bool is_read = pixels != NULL;
    while (is_read && decoder.row < header->height) {
        is_read = header->run_length_coded ? decode_run(&decoder) : decode_plain_row(&decoder);
    }
    if (!is_read) {
        free(pixels);
        return NULL;
    }
    return pixels;
}

bool bmp_read_pixels(struct bitmap *bitmap, const struct bmp_header *header, FILE *stream,
                     int32_t key, struct error *error) {
    *bitmap = (struct bitmap){0};
    struct rgba *pixels = bmp_read_rgba(header, stream, error);
    bool is_read =
        pixels != NULL && bitmap_create(bitmap, pixels, header->width, header->height, key, error);
    free(pixels);
    return is_read;
}
