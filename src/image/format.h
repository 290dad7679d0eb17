/* Telling image files apart by their first bytes, since names often lie. */
#pragma once

#include <stddef.h>

enum image_format {
    IMAGE_FORMAT_UNKNOWN,
    IMAGE_FORMAT_BMP,
    IMAGE_FORMAT_PNG,
    IMAGE_FORMAT_JPEG,
    IMAGE_FORMAT_GIF,
    IMAGE_FORMAT_XPM,
};

enum {
    IMAGE_SIGNATURE_BYTES = 64 /* enough to tell any of them */
};

enum image_format image_format_of(const void *start, size_t size);

/* Such as "JPEG"; NULL for an unknown format. */
const char *image_format_name(enum image_format format);
