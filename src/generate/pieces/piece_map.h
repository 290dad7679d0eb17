/* The glyphs of a piece's [map], in the shape that one room gives them. */
#pragma once

#include "generate/floor_plan.h"

enum {
    MAX_PIECE_SIDE = 40,
    MAX_STRETCH = 4, /* rows or columns that are added */
    PIECE_MAP_SIDE = MAX_PIECE_SIDE + MAX_STRETCH,
    ASCII_COUNT = 128,
};

struct piece_map {
    char rows[PIECE_MAP_SIDE][PIECE_MAP_SIDE]; /* 0 for a space */
};

/* Reads the map of a styled room, and may stretch it and square off its corners. */
struct piece_map piece_map_make(struct floor_plan *plan, int room);
