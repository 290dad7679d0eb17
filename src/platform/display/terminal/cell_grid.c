#include "platform/display/terminal/cell_grid.h"

#include <stdlib.h>
#include <string.h>

#define UPPER_HALF_BLOCK "\xe2\x96\x80"
#define BEGIN_UPDATE "\033[?2026h" /* terminals that know these show a frame all at once */
#define END_UPDATE "\033[?2026l"
#define NO_COLOUR UINT32_MAX
#define IN_PALETTE 0x1000000U

enum {
    MAX_CELL_BYTES =
        sizeof "\033[9999;9999H\033[38;2;255;255;255;48;2;255;255;255m" UPPER_HALF_BLOCK,
    DARK_INK_LUMA = 72,
};

/* The output so far, and the state that it leaves the terminal in. */
struct pen {
    char *next;
    int column, row; /* -1 when unknown */
    uint32_t ink, paper;
};

bool cell_grid_create(struct cell_grid *grid, int columns, int rows) {
    size_t count = (size_t)columns * rows;
    *grid = (struct cell_grid){columns, rows, calloc(count, sizeof(struct text_cell)),
                               calloc(count, sizeof(struct text_cell))};
    if (grid->wanted == NULL || grid->shown == NULL) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        grid->shown[i].paper = NO_COLOUR;
    }
    return true;
}

void cell_grid_destroy(struct cell_grid *grid) {
    free(grid->wanted);
    free(grid->shown);
    *grid = (struct cell_grid){0};
}

/* A quarter of the picture behind the text: over black for light ink, over white for dark. */
static uint32_t legible_paper(uint32_t ink, uint32_t upper, uint32_t lower) {
    uint32_t luma = (2 * (ink >> 16 & 0xff) + 5 * (ink >> 8 & 0xff) + (ink & 0xff)) / 8;
    uint32_t tint = (upper >> 3 & 0x1f1f1f) + (lower >> 3 & 0x1f1f1f);
    return luma < DARK_INK_LUMA ? tint + 0xc0c0c0 : tint;
}

static uint16_t take_glyph(const char **text) {
    const unsigned char *bytes = (const unsigned char *)*text;
    int length = label_character_bytes(*text);
    *text += length > 0 ? length : 1;
    return length == 2 ? bytes[0] | bytes[1] << 8 : length == 1 ? bytes[0] : '?';
}

static void compose_label(struct cell_grid *grid, const struct surface *frame,
                          const struct label *label) {
    if (label->row < 0 || label->row >= grid->rows) {
        return;
    }
    const uint32_t *upper = surface_row(frame, label->row * LABEL_CELL_HEIGHT);
    const uint32_t *lower = upper + frame->stride;
    const char *next = label->text;
    for (int x = label->column; *next != '\0' && x < grid->columns; x++) {
        uint16_t glyph = take_glyph(&next);
        if (x >= 0) {
            grid->wanted[label->row * grid->columns + x] = (struct text_cell){
                .ink = label->rgb & 0xffffff,
                .paper = legible_paper(label->rgb, upper[x], lower[x]),
                .glyph = glyph,
            };
        }
    }
}

void cell_grid_compose(struct cell_grid *grid, const struct surface *frame,
                       const struct labels *labels) {
    struct text_cell *cell = grid->wanted;
    for (int row = 0; row < grid->rows; row++) {
        const uint32_t *upper = surface_row(frame, row * LABEL_CELL_HEIGHT);
        const uint32_t *lower = upper + frame->stride;
        for (int x = 0; x < grid->columns; x++) {
            uint32_t ink = upper[x] & 0xffffff;
            uint32_t paper = lower[x] & 0xffffff;
            *cell++ = (struct text_cell){ink, paper, ink == paper ? ' ' : 0};
        }
    }
    for (int i = 0; labels != NULL && i < labels->count; i++) {
        compose_label(grid, frame, &labels->items[i]);
    }
}

void cell_grid_reduce(struct cell_grid *grid, struct palette *palette) {
    struct text_cell *cell = grid->wanted;
    for (int row = 0; row < grid->rows; row++) {
        for (int x = 0; x < grid->columns; x++, cell++) {
            if (cell->glyph > ' ') {
                cell->ink = IN_PALETTE | palette_nearest(cell->ink);
                cell->paper = IN_PALETTE | palette_nearest(cell->paper);
            } else {
                /* A space between words has an ink too, which must not show. */
                uint32_t upper = cell->glyph == ' ' ? cell->paper : cell->ink;
                int y = row * LABEL_CELL_HEIGHT;
                cell->ink = IN_PALETTE | palette_dither(palette, upper, x, y);
                cell->paper = IN_PALETTE | palette_dither(palette, cell->paper, x, y + 1);
                cell->glyph = cell->ink == cell->paper ? ' ' : 0;
            }
        }
    }
}

static void put_text(struct pen *pen, const char *text) {
    pen->next = mempcpy(pen->next, text, strlen(text));
}

/* Up to six of these a cell make printf the larger part of a frame. */
static void put_number(struct pen *pen, unsigned number, char after) {
    int digits = 1 + (number >= 10) + (number >= 100) + (number >= 1000);
    for (int i = digits - 1; i >= 0; i--, number /= 10) {
        pen->next[i] = '0' + number % 10;
    }
    pen->next[digits] = after;
    pen->next += digits + 1;
}

static void put_colour(struct pen *pen, const char *layer, uint32_t rgb, char after) {
    put_text(pen, layer);
    if (rgb & IN_PALETTE) {
        put_text(pen, "5;");
        put_number(pen, rgb & 0xff, after);
        return;
    }
    put_text(pen, "2;");
    put_number(pen, rgb >> 16, ';');
    put_number(pen, rgb >> 8 & 0xff, ';');
    put_number(pen, rgb & 0xff, after);
}

static void move_to(struct pen *pen, int column, int row) {
    if (row != pen->row) {
        put_text(pen, "\033[");
        put_number(pen, row + 1, ';');
        put_number(pen, column + 1, 'H');
    } else if (column != pen->column) {
        put_text(pen, "\033[");
        put_number(pen, column - pen->column, 'C');
    }
    pen->column = column;
    pen->row = row;
}

static void put_cell(struct pen *pen, struct text_cell cell) {
    bool new_ink = cell.glyph != ' ' && cell.ink != pen->ink;
    bool new_paper = cell.paper != pen->paper;
    if (new_ink || new_paper) {
        put_text(pen, "\033[");
    }
    if (new_ink) {
        put_colour(pen, "38;", cell.ink, new_paper ? ';' : 'm');
        pen->ink = cell.ink;
    }
    if (new_paper) {
        put_colour(pen, "48;", cell.paper, 'm');
        pen->paper = cell.paper;
    }
    if (cell.glyph == 0) {
        put_text(pen, UPPER_HALF_BLOCK);
    } else {
        for (unsigned bytes = cell.glyph; bytes != 0; bytes >>= 8) {
            *pen->next++ = (char)(bytes & 0xff);
        }
    }
    pen->column++;
}

static bool cells_match(struct text_cell a, struct text_cell b) {
    return a.paper == b.paper && a.ink == b.ink && a.glyph == b.glyph;
}

size_t cell_grid_max_bytes(const struct cell_grid *grid) {
    return sizeof BEGIN_UPDATE END_UPDATE + (size_t)grid->columns * grid->rows * MAX_CELL_BYTES;
}

size_t cell_grid_encode(struct cell_grid *grid, char *bytes) {
    struct pen pen = {bytes, -1, -1, NO_COLOUR, NO_COLOUR};
    put_text(&pen, BEGIN_UPDATE);
    for (int row = 0, i = 0; row < grid->rows; row++) {
        for (int column = 0; column < grid->columns; column++, i++) {
            if (!cells_match(grid->wanted[i], grid->shown[i])) {
                move_to(&pen, column, row);
                put_cell(&pen, grid->wanted[i]);
                grid->shown[i] = grid->wanted[i];
            }
        }
    }
    put_text(&pen, END_UPDATE);
    return pen.row < 0 ? 0 : pen.next - bytes;
}
