/* From UTF-8 to the glyphs that show it: ASCII, Latin-1's and Latin Extended-A's letters, and the
 * usual punctuation. An accent may be part of its letter, or follow it as a combining character. */
#pragma once

#include <stdint.h>

/* A font's cells, numbered so that ASCII stands for itself. */
enum {
    NO_GLYPH = 0,
    FIRST_GLYPH = ' ',
    PLACEHOLDER_GLYPH = 127, /* for any character that the fonts lack */
    FIRST_ACCENT_GLYPH,
    FIRST_LOW_ACCENT_GLYPH = FIRST_ACCENT_GLYPH + 11, /* these go under their letter */
    FIRST_EXTRA_GLYPH = FIRST_LOW_ACCENT_GLYPH + 3,
    GLYPH_COUNT = FIRST_EXTRA_GLYPH + 34 - FIRST_GLYPH,
};

struct character {
    uint8_t glyph;
    uint8_t accent;    /* or NO_GLYPH */
    uint8_t companion; /* a second glyph to the right of the first, or NO_GLYPH */
    uint8_t cells;     /* that `label` takes */
    char label[4];     /* what a terminal shows */
};

/* Steps over one character and its combining accents. `*text` is not at its end. */
struct character character_take(const char **text);
