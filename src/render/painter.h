/* One thread's share of a frame. The frame is cut into panels, which are traced whole, and those
 * into tiles small enough to stay in the first-level cache from the first texel to the last
 * overlay shape. Only finished pixels go out to memory. */
#pragma once

#include "render/flat.h"
#include "render/renderer.h"
#include "render/shape.h"
#include "render/trace.h"

enum {
    PANEL_BUNDLES = 6, /* a tile is then 25 KB */
    PANEL_WIDTH = PANEL_BUNDLES * LANES,
    TILE_STRIDE = TILE_HEIGHT + 1, /* odd, so that bundles fall in different cache sets */
};

/* What to paint: a frame, or failing that a backdrop, or black; then the overlay. */
struct paint_job {
    const struct kernels *kernels;
    const struct frame *frame;
    const struct row_depths *row_depths;
    const struct surface *backdrop;
    const struct overlay *overlay;
    const struct surface *target;
};

struct painter {
    struct tile_row tile[PANEL_BUNDLES * TILE_STRIDE];
    _Alignas(64) uint32_t paint_buffer[PANEL_WIDTH * TILE_HEIGHT];
    const struct paint_job *job;
    struct render_stats stats;
    struct patches patches;
    struct flat_cache flats;
    uint16_t panel_shapes[MAX_SHAPES];
    int panel_shape_count;
    uint16_t panel_billboards[MAX_BILLBOARDS], bundle_billboards[MAX_BILLBOARDS];
    bool billboards_drawn[MAX_BILLBOARDS];
};

void painter_begin(struct painter *painter, const struct paint_job *job);
void painter_paint_panel(struct painter *painter, int panel);
void painter_end(const struct painter *painter);
