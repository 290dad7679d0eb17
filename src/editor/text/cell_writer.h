/* Gives cells new descriptions by changing as few lines as it can. A cell's structure becomes a
 * glyph, and the rest a line of [places]; so does the structure, once the glyphs have run out. */
#pragma once

#include "editor/text/outline.h"

struct cell_change {
    int x, y; /* anywhere: the map grows to take it in */
    struct description description;
};

/* There is at least one change, and at most one to a cell, and they are tidy. Cells that fit in
 * beside them may be changed too. */
bool cells_write(const struct outline *outline, struct string_pool *strings,
                 const struct cell_change *changes, int count, struct patch *patch,
                 struct shift *shift, struct error *error);
