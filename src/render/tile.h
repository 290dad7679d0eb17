/* The frame is cut into upright panels, and those into tiles. A tile is held as texels and their
 * light until it is shaded. */
#pragma once

#include "base/limits.h"
#include "render/kernels/kernels.h"

enum {
    PANEL_BUNDLES = 6, /* a tile is then 25 KB */
    PANEL_WIDTH = PANEL_BUNDLES * LANES,
    TILE_HEIGHT = 64,
    TILE_STRIDE = TILE_HEIGHT + 1, /* odd, so that bundles fall in different cache sets */
    MAX_PANELS = (MAX_FRAME_WIDTH + PANEL_WIDTH - 1) / PANEL_WIDTH,
    MAX_PANEL_TILES = (MAX_FRAME_HEIGHT + TILE_HEIGHT - 1) / TILE_HEIGHT,
};

struct tile {
    struct tile_row rows[PANEL_BUNDLES * TILE_STRIDE];
};

/* Marks every pixel as not yet drawn. */
void tile_clear(struct tile *tile);

/* Puts the drawn pixels of `front` over those of `tile`, or those of `back` under them. */
void tile_put_over(struct tile *tile, const struct tile *front);
void tile_put_under(struct tile *tile, const struct tile *back);
