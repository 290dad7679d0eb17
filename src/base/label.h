/* Text for a display that has characters of its own. A terminal's picture is too coarse for a
 * bitmap font, so there the text travels beside the pixels. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    LABEL_CELL_WIDTH = 1, /* a character cell, in pixels of the frame */
    LABEL_CELL_HEIGHT = 2,
    LABEL_MAX_BYTES = 160,
    MAX_LABELS = 96,
};

struct label {
    int column, row;
    uint32_t rgb;
    char text[LABEL_MAX_BYTES]; /* UTF-8, of the characters that label_character_bytes() takes */
};

struct labels {
    struct label items[MAX_LABELS];
    int count;
};

/* The length of the character that starts `text`, if it is sure to fill one cell: printable ASCII,
 * Latin, Greek or Cyrillic. 0 for any other, which could shift the picture or steer a terminal. */
static inline int label_character_bytes(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    if ((bytes[0] & 0xe0) != 0xc0 || (bytes[1] & 0xc0) != 0x80) {
        return bytes[0] >= ' ' && bytes[0] <= '~';
    }
    int code = (bytes[0] & 0x1f) << 6 | (bytes[1] & 0x3f);
    const int soft_hyphen = 0xad;
    bool is_latin = code >= 0xa1 && code <= 0x24f && code != soft_hyphen;
    return is_latin || (code >= 0x386 && code <= 0x482) ? 2 : 0;
}
