/* One thread's share of a frame. The frame is cut into panels, which are traced whole, and those
 * into tiles small enough to stay in the first-level cache from the first texel to the last
 * overlay shape. Only finished pixels go out to memory. */
#pragma once

#include "render/outgoing_tile.h"
#include "render/overlay/shape.h"
#include "render/stats.h"
#include "render/surfaces/flat.h"
#include "render/surfaces/flat_light.h"
#include "render/surfaces/upright.h"
#include "render/trace/panel.h"

/* What to paint: a frame, or failing that a backdrop, or black; then the overlay. */
struct paint_job {
    const struct kernels *kernels;
    const struct frame *frame;
    const struct surface *backdrop;
    const struct overlay *overlay;
    const struct surface *target;
};

struct painter {
    struct tile tiles[2]; /* one is drawn while the other goes out */
    struct upright_job uprights;
    struct flat_light flat_light;
    struct tile plain_layer; /* of an x-ray frame */
    struct tile *tile;       /* being drawn */
    struct outgoing_tile outgoing;
    const struct paint_job *job;
    struct rect panel;
    struct render_stats stats;
    struct patches patches;
    struct flat_cache flats;
    const struct shape_list *shapes; /* of the panel */
    struct panel_tracer tracer;
    uint16_t panel_shadows[MAX_SPRITES];
    int shadow_count;
    /* A panel with more patches than the lists hold is drawn in batches. These are the pixels of
     * the earlier ones, which lie in front of all that follow. */
    bool has_foreground;
    struct tile foreground[LAYER_COUNT][MAX_PANEL_TILES];
};

void painter_begin(struct painter *painter, const struct paint_job *job);
void painter_paint_panel(struct painter *painter, int panel);
void painter_end(struct painter *painter);
