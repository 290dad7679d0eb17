/* How each changed cell is to be written; shared by the files of cells_write(). */
#pragma once

#include "editor/text/outline.h"

struct planned_cell {
    struct description wanted; /* less what stays in [things] */
    unsigned char glyph;       /* 0 until it is chosen */
    const char *line;          /* its attributes in [places]; "" for none */
    bool leaves_layer;         /* its glyph in [things] is erased */
};

struct cell_plan {
    const struct outline *outline;
    struct string_pool *strings;
    struct rect bounds; /* of the changes, before any shift */
    struct shift shift;
    struct planned_cell **grid; /* over the bounds; NULL where nothing changes */
    bool *is_dropped;           /* for each of the places: all its cells are being written */
};

static inline struct planned_cell *cell_plan_at(const struct cell_plan *plan, int x, int y) {
    struct rect bounds = plan->bounds;
    return rect_contains(bounds, x, y) ? plan->grid[(y - bounds.y) * bounds.width + x - bounds.x]
                                       : NULL;
}

/* False if the first row would be blank, which would move all the others. */
bool cell_plan_write_rows(const struct cell_plan *plan, struct patch *patch);

/* It uses up the lines of the cells. */
void cell_plan_write_places(struct cell_plan *plan, struct patch *patch);
