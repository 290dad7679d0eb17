/* The built-in images that frames are made of, looked up and measured once. */
#pragma once

#include "base/error.h"
#include "base/fixed.h"
#include "base/image.h"
#include "level/cell.h"
#include "ui/draw/character.h"

struct font_glyph {
    struct image ink;
    int top;     /* the blank rows of its cell above the ink */
    int advance; /* to the next glyph */
};

/* A sheet of 16 by 9 cells. Each glyph is as wide as its ink, but digits share one width. */
struct font {
    struct font_glyph glyphs[GLYPH_COUNT];
    int accent_rows; /* the top rows of a high accent's cell, which stand on its letter's ink */
};

enum font_style {
    FONT_BODY,
    FONT_HEADING,
    FONT_COUNT,
};

/* In the order of their square cells in data/ui/icons.bmp. */
enum icon {
    ICON_HEALTH,
    ICON_ARMOUR,
    ICON_KEY,
    ICON_ENDLESS,
    ICON_SHELLS,
    ICON_BULLETS,
    ICON_CHARGES,
    ICON_RED_KEY,
    ICON_BLUE_KEY,
    ICON_YELLOW_KEY,
    ICON_CELLS,
    ICON_OVERDRIVE,
    ICON_BARRIER,
    ICON_CLOAK,
    ICON_COUNT,
};

/* Each has a shape of its own, for those who cannot tell the colours apart. */
static inline enum icon key_icon(enum key key) {
    static const enum icon icons[KEY_COLOUR_COUNT] = {ICON_KEY, ICON_RED_KEY, ICON_BLUE_KEY,
                                                      ICON_YELLOW_KEY};
    return icons[key];
}

struct assets {
    struct font fonts[FONT_COUNT];
    struct image icons[ICON_COUNT];
};

/* Fails if the program was built without one of the images. */
bool assets_load(struct assets *assets, struct error *error);
