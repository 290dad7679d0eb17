/* The frame is cut into upright panels, and those into tiles. */
#pragma once

#include "base/limits.h"
#include "render/kernels/kernels.h"

enum {
    PANEL_WIDTH = TILE_WIDTH,
    MAX_PANELS = (MAX_FRAME_WIDTH + PANEL_WIDTH - 1) / PANEL_WIDTH,
    MAX_PANEL_TILES = (MAX_FRAME_HEIGHT + TILE_HEIGHT - 1) / TILE_HEIGHT,
};

struct tile {
    _Alignas(64) uint32_t pixels[TILE_WIDTH * TILE_HEIGHT];
};

/* Marks every pixel as not yet drawn. */
void tile_clear(struct tile *tile);

/* Puts the drawn pixels of `front` over those of `tile`, or those of `back` under them. */
void tile_put_over(struct tile *tile, const struct tile *front);
void tile_put_under(struct tile *tile, const struct tile *back);

/* Averages the two, rounding up. */
void tile_mix(struct tile *tile, const struct tile *other);
