#include "render/tile.h"

#include "base/array.h"

#include <string.h>

enum {
    NOT_DRAWN = UINT16_MAX /* in place of a shade */
};

void tile_clear(struct tile *tile) {
    memset(tile, NOT_DRAWN & 0xff, sizeof *tile);
}

static struct tile_row stack_rows(const struct tile_row *front, const struct tile_row *back) {
    struct tile_row row = *front;
    for (int lane = 0; lane < LANES; lane++) {
        uint16_t gap = (uint16_t) - (row.shades[lane] == NOT_DRAWN);
        row.texels[lane] ^= (row.texels[lane] ^ back->texels[lane]) & gap;
        row.shades[lane] ^= (row.shades[lane] ^ back->shades[lane]) & gap;
    }
    return row;
}

void tile_put_over(struct tile *tile, const struct tile *front) {
    for (int i = 0; i < ARRAY_LENGTH(tile->rows); i++) {
        tile->rows[i] = stack_rows(&front->rows[i], &tile->rows[i]);
    }
}

void tile_put_under(struct tile *tile, const struct tile *back) {
    for (int i = 0; i < ARRAY_LENGTH(tile->rows); i++) {
        tile->rows[i] = stack_rows(&tile->rows[i], &back->rows[i]);
    }
}
