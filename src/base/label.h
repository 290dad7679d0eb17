/* Text for a display that has characters of its own. A terminal's picture is too coarse for a
 * bitmap font, so there the text travels beside the pixels. */
#pragma once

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
    char text[LABEL_MAX_BYTES]; /* printable ASCII */
};

struct labels {
    struct label items[MAX_LABELS];
    int count;
};
