#include "lettering.h"

#include "ui/interface.h"

enum {
    MOST_WIDTH = 5,
    MOST_HEIGHT = 9,
    SMALL_HEIGHT = 5,
    SMALL_PER_BAND = 13,
    SPACE_WIDTH = 2,
};

static const char *const small_rows[] = {
    ".#... ##... .##.. ##... ###.. ###.. .##.. #.#.. ###.. ..#.. #.#.. #.... #...#",
    "#.#.. #.#.. #.... #.#.. #.... #.... #.... #.#.. .#... ..#.. #.#.. #.... ##.##",
    "###.. ##... #.... #.#.. ##... ##... #.#.. ###.. .#... ..#.. ##... #.... #.#.#",
    "#.#.. #.#.. #.... #.#.. #.... #.... #.#.. #.#.. .#... #.#.. #.#.. #.... #...#",
    "#.#.. ##... .##.. ##... ###.. #.... .##.. #.#.. ###.. .#... #.#.. ###.. #...#",

    "#..#. ###.. ##... .#... ##... .##.. ###.. #.#.. #.#.. #...# #.#.. #.#.. ###..",
    "##.#. #.#.. #.#.. #.#.. #.#.. #.... .#... #.#.. #.#.. #...# #.#.. #.#.. ..#..",
    "#.##. #.#.. ##... #.#.. ##... .#... .#... #.#.. #.#.. #.#.# .#... .#... .#...",
    "#..#. #.#.. #.... ##... #.#.. ..#.. .#... #.#.. #.#.. ##.## #.#.. .#... #....",
    "#..#. ###.. #.... .##.. #.#.. ##... .#... ###.. .#... #...# #.#.. .#... ###..",
};

typedef bool ink_test(char letter, int x, int y);

static bool large_has_ink(char letter, int x, int y) {
    return body_has_ink(letter - ' ', x, y);
}

static bool small_has_ink(char letter, int x, int y) {
    if (letter < 'A' || letter > 'Z' || y >= SMALL_HEIGHT) {
        return false;
    }
    int glyph = letter - 'A';
    const char *row = small_rows[glyph / SMALL_PER_BAND * SMALL_HEIGHT + y];
    return row[glyph % SMALL_PER_BAND * (MOST_WIDTH + 1) + x] == '#';
}

/* With the gap that follows it. */
static int letter_width(ink_test *has_ink, char letter) {
    for (int x = MOST_WIDTH - 1; x >= 0; x--) {
        for (int y = 0; y < MOST_HEIGHT; y++) {
            if (has_ink(letter, x, y)) {
                return x + 2;
            }
        }
    }
    return SPACE_WIDTH;
}

static void write_text(struct canvas *canvas, ink_test *has_ink, int middle, int top,
                       const char *text, struct paint ink) {
    int width = 0;
    for (const char *letter = text; *letter; letter++) {
        width += letter_width(has_ink, *letter);
    }
    for (int left = middle - width / 2; *text; left += letter_width(has_ink, *text++)) {
        for (int i = 0; i < MOST_WIDTH * MOST_HEIGHT; i++) {
            int x = i % MOST_WIDTH, y = i / MOST_WIDTH;
            if (has_ink(*text, x, y)) {
                struct paint *texel = canvas_at(canvas, left + x, top + y);
                ink.height = texel->height;
                *texel = ink;
            }
        }
    }
}

void lettering_large(struct canvas *canvas, int middle, int top, const char *text,
                     struct paint ink) {
    write_text(canvas, large_has_ink, middle, top, text, ink);
}

void lettering_small(struct canvas *canvas, int middle, int top, const char *text,
                     struct paint ink) {
    write_text(canvas, small_has_ink, middle, top, text, ink);
}
