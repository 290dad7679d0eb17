/* One loop, inlined with constant arguments for each common format and scale, so that even a core
 * without vectors spends only a few instructions on a pixel. */
#include "platform/display/pixel_packing.h"

#include <string.h>

#define SPECIALISED static inline __attribute__((always_inline))

/* What firmware framebuffers offer: VESA the first, EFI the others. */
static const struct pixel_format rgb888 = {3, {16, 8}, {8, 8}, {0, 8}, 0};
static const struct pixel_format argb8888 = {4, {16, 8}, {8, 8}, {0, 8}, 0xff000000};
static const struct pixel_format abgr8888 = {4, {0, 8}, {8, 8}, {16, 8}, 0xff000000};

static bool formats_match(const struct pixel_format *a, const struct pixel_format *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

bool pack_is_needless(const struct pixel_format *format) {
    return formats_match(format, &pixel_format_xrgb8888);
}

/* A field wider than 8 bits repeats the channel's top bits, so that white stays white. */
SPECIALISED uint32_t pack_channel(uint32_t channel, struct bit_field field) {
    uint32_t value =
        field.bits <= 8 ? channel >> (8 - field.bits) : (channel * 0x101) >> (16 - field.bits);
    return value << field.shift;
}

SPECIALISED uint32_t pack_pixel(uint32_t rgb, struct pixel_format format) {
    return pack_channel(rgb >> 16 & 0xff, format.red) |
           pack_channel(rgb >> 8 & 0xff, format.green) | pack_channel(rgb & 0xff, format.blue) |
           format.opaque;
}

SPECIALISED void store_pixel(void *row, int x, uint32_t value, int bytes) {
    if (bytes == 4) {
        ((uint32_t *)row)[x] = value;
    } else if (bytes == 2) {
        ((uint16_t *)row)[x] = value;
    } else {
        uint8_t *pixel = (uint8_t *)row + 3 * x;
        pixel[0] = value;
        pixel[1] = value >> 8;
        pixel[2] = value >> 16;
    }
}

/* A NULL `format` copies the pixels as they are. */
SPECIALISED void pack_loop(void *restrict row, const uint32_t *restrict pixels, int count,
                           int scale, const struct pixel_format *format, int bytes) {
    for (int x = 0; x < count; x++) {
        uint32_t value = format == NULL ? pixels[x] : pack_pixel(pixels[x], *format);
        for (int copy = 0; copy < scale; copy++) {
            store_pixel(row, x * scale + copy, value, bytes);
        }
    }
}

SPECIALISED void pack_at_scale(void *row, const uint32_t *pixels, int count, int scale,
                               const struct pixel_format *format, int bytes) {
    switch (scale) {
    case 1:
        pack_loop(row, pixels, count, 1, format, bytes);
        break;
    case 2:
        pack_loop(row, pixels, count, 2, format, bytes);
        break;
    case 3:
        pack_loop(row, pixels, count, 3, format, bytes);
        break;
    case 4:
        pack_loop(row, pixels, count, 4, format, bytes);
        break;
    default:
        pack_loop(row, pixels, count, scale, format, bytes);
    }
}

void pack_row(void *row, const uint32_t *pixels, int count, int scale,
              const struct pixel_format *format) {
    if (pack_is_needless(format)) {
        pack_at_scale(row, pixels, count, scale, NULL, 4);
    } else if (formats_match(format, &pixel_format_rgb565)) {
        pack_at_scale(row, pixels, count, scale, &pixel_format_rgb565, 2);
    } else if (formats_match(format, &rgb888)) {
        pack_at_scale(row, pixels, count, scale, NULL, 3);
    } else if (formats_match(format, &argb8888)) {
        pack_at_scale(row, pixels, count, scale, &argb8888, 4);
    } else if (formats_match(format, &abgr8888)) {
        pack_at_scale(row, pixels, count, scale, &abgr8888, 4);
    } else {
        pack_loop(row, pixels, count, scale, format, format->bytes);
    }
}
