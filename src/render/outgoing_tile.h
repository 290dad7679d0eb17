/* A finished tile on its way to the frame. Memory takes pixels more slowly than a processor can
 * copy them, so they are sent a few rows at a time, while the next tile is drawn. */
#pragma once

#include "base/fixed.h"
#include "render/kernels/kernels.h"

enum {
    ROWS_SENT_PER_PATCH = 4
};

/* The rows that are still to be sent. All zero is none. */
struct outgoing_tile {
    struct surface target, source;
};

/* Sends as many as `count` rows. */
static inline void outgoing_tile_send(struct outgoing_tile *tile, const struct kernels *kernels,
                                      int count) {
    if (tile->target.height == 0) {
        return;
    }
    struct surface rows = tile->target;
    rows.height = int_min(count, rows.height);
    kernels->copy_out(&rows, &tile->source);
    tile->target.height -= rows.height;
    if (tile->target.height > 0) {
        tile->target.pixels = surface_row(&tile->target, rows.height);
        tile->source.pixels = surface_row(&tile->source, rows.height);
    }
}
