#include "render/tile.h"

#include "base/array.h"

#include <string.h>

void tile_clear(struct tile *tile) {
    memset(tile, PIXEL_ABSENT >> 24, sizeof *tile);
}

static uint32_t stack(uint32_t front, uint32_t back) {
    return (front & PIXEL_ABSENT) != 0 ? back : front;
}

void tile_put_over(struct tile *tile, const struct tile *front) {
    for (int i = 0; i < ARRAY_LENGTH(tile->pixels); i++) {
        tile->pixels[i] = stack(front->pixels[i], tile->pixels[i]);
    }
}

void tile_put_under(struct tile *tile, const struct tile *back) {
    for (int i = 0; i < ARRAY_LENGTH(tile->pixels); i++) {
        tile->pixels[i] = stack(tile->pixels[i], back->pixels[i]);
    }
}

void tile_mix(struct tile *tile, const struct tile *other) {
    for (int i = 0; i < ARRAY_LENGTH(tile->pixels); i++) {
        uint32_t a = tile->pixels[i], b = other->pixels[i];
        tile->pixels[i] = (a | b) - ((a ^ b) >> 1 & 0x7f7f7f7f);
    }
}
