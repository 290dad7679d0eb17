#include "image/format.h"

#include "base/array.h"

#include <string.h>

static const struct {
    const char *name;
    char signature[IMAGE_SIGNATURE_BYTES + 1];
} formats[] = {
    [IMAGE_FORMAT_BMP] = {"BMP", "BM"},
    [IMAGE_FORMAT_PNG] = {"PNG", "\x89PNG"},
    [IMAGE_FORMAT_JPEG] = {"JPEG", "\xff\xd8\xff"},
    [IMAGE_FORMAT_GIF] = {"GIF", "GIF8"},
    [IMAGE_FORMAT_XPM] = {"XPM", "/* XPM"},
};

enum image_format image_format_of(const void *start, size_t size) {
    for (int format = IMAGE_FORMAT_BMP; format < ARRAY_LENGTH(formats); format++) {
        size_t length = strlen(formats[format].signature);
        if (size >= length && memcmp(start, formats[format].signature, length) == 0) {
            return format;
        }
    }
    return IMAGE_FORMAT_UNKNOWN;
}

const char *image_format_name(enum image_format format) {
    return formats[format].name;
}
