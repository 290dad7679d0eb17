/* A frame as character cells, two pixels each, and the escapes that bring a terminal up to date. */
#pragma once

#include "base/label.h"
#include "base/surface.h"
#include "platform/display/terminal/palette.h"

struct text_cell {
    uint32_t ink, paper; /* 0x00RRGGBB, or from cell_grid_reduce() a number in the palette */
    uint16_t glyph;      /* its UTF-8 bytes, the first one lowest; 0 for an upper half block */
};

struct cell_grid {
    int columns, rows;
    struct text_cell *wanted;
    struct text_cell *shown;
};

/* Nothing is taken to be shown yet. False when out of memory; destroy it either way. */
bool cell_grid_create(struct cell_grid *grid, int columns, int rows);
void cell_grid_destroy(struct cell_grid *grid);

/* `frame` covers the grid exactly. Labels are clipped to it, and may be NULL. */
void cell_grid_compose(struct cell_grid *grid, const struct surface *frame,
                       const struct labels *labels);

/* For a terminal with only 256 colours: dithers the picture, but not the text. */
void cell_grid_reduce(struct cell_grid *grid, struct palette *palette);

/* The most that cell_grid_encode() can write. */
size_t cell_grid_max_bytes(const struct cell_grid *grid);

/* Writes what changes the shown cells into the wanted ones, and returns its length: 0 when they are
 * the same. It assumes nothing of the cursor or colours, but that wrapping is off. */
size_t cell_grid_encode(struct cell_grid *grid, char *bytes);
