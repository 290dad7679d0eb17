#include "ui/draw/assets.h"

#include "image/builtin.h"

#include <ctype.h>

enum {
    FONT_COLUMNS = 16,
    FONT_ROWS = GLYPH_COUNT / FONT_COLUMNS,
};

static struct image cut_frame(const struct image *sheet, int columns, int rows, int column,
                              int row) {
    int width = sheet->width / columns;
    int height = sheet->height / rows;
    return image_part(sheet, (struct rect){column * width, row * height, width, height});
}

/* Without the blank columns on its right and the blank rows above and below. */
static struct font_glyph trim(struct image cell) {
    struct rect ink = {0};
    for (int y = 0; y < cell.height; y++) {
        for (int x = 0; x < cell.width; x++) {
            if (!(image_row(&cell, y)[x] & TEXEL_TRANSPARENT)) {
                ink.y = ink.height == 0 ? y : ink.y;
                ink.width = int_max(ink.width, x + 1);
                ink.height = y + 1 - ink.y;
            }
        }
    }
    return (struct font_glyph){image_part(&cell, ink), .top = ink.y, .advance = ink.width + 1};
}

static void font_measure(struct font *font, const struct image *sheet) {
    int cell_width = sheet->width / FONT_COLUMNS;
    for (int i = 0; i < GLYPH_COUNT; i++) {
        font->glyphs[i] =
            trim(cut_frame(sheet, FONT_COLUMNS, FONT_ROWS, i % FONT_COLUMNS, i / FONT_COLUMNS));
        if (isdigit(FIRST_GLYPH + i)) {
            font->glyphs[i].advance = cell_width;
        }
    }
    font->glyphs[' ' - FIRST_GLYPH].advance = cell_width / 2;
    font->accent_rows = sheet->height / FONT_ROWS / 3;
}

static bool find(const struct image **image, const char *folder, const char *name,
                 struct error *error) {
    *image = builtin_image_find(folder, name);
    return *image || error_set(error, "built without data/%s/%s.bmp; restore it", folder, name);
}

bool assets_load(struct assets *assets, struct error *error) {
    const struct image *body, *heading, *icons;
    if (!find(&body, "ui", "font", error) || !find(&heading, "ui", "heading", error) ||
        !find(&icons, "ui", "icons", error)) {
        return false;
    }
    font_measure(&assets->fonts[FONT_BODY], body);
    font_measure(&assets->fonts[FONT_HEADING], heading);
    for (int i = 0; i < ICON_COUNT; i++) {
        assets->icons[i] = cut_frame(icons, ICON_COUNT, 1, i, 0);
    }
    return true;
}
