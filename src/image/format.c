#include "image/format.h"

#include "base/array.h"

#include <stdbool.h>
#include <string.h>

static const struct {
    const char *name;
    const char *signature;
} formats[] = {
    [IMAGE_FORMAT_BMP] = {"BMP", "BM"},
    [IMAGE_FORMAT_PNG] = {"PNG", "\x89PNG"},
    [IMAGE_FORMAT_JPEG] = {"JPEG", "\xff\xd8\xff"},
    [IMAGE_FORMAT_GIF] = {"GIF", "GIF8"},
    [IMAGE_FORMAT_XPM] = {"XPM", "/* XPM"},
};

/* Without blanks. MiniLibX does not ask for the opening comment, so some files lack it. */
static const char *const xpm_openings[] = {"/*XPM", "!XPM", "staticchar", "staticconstchar"};

/* An XPM is text, which editors and people lay out as they like. */
static bool is_untidy_xpm(const unsigned char *start, size_t size) {
    char opening[16] = "";
    for (size_t i = 0, length = 0; i < size && length < sizeof opening - 1; i++) {
        if (start[i] == '\0' || strchr(" \t\r\n\xef\xbb\xbf", start[i]) == NULL) {
            opening[length++] = (char)start[i];
        }
    }
    for (int i = 0; i < ARRAY_LENGTH(xpm_openings); i++) {
        if (strncmp(opening, xpm_openings[i], strlen(xpm_openings[i])) == 0) {
            return true;
        }
    }
    return false;
}

enum image_format image_format_of(const void *start, size_t size) {
    for (int format = IMAGE_FORMAT_BMP; format < ARRAY_LENGTH(formats); format++) {
        size_t length = strlen(formats[format].signature);
        if (size >= length && memcmp(start, formats[format].signature, length) == 0) {
            return format;
        }
    }
    return is_untidy_xpm(start, size) ? IMAGE_FORMAT_XPM : IMAGE_FORMAT_UNKNOWN;
}

const char *image_format_name(enum image_format format) {
    return formats[format].name;
}
