/* Traces a panel, bundle by bundle. Each bundle is given only the sprites and decals near it. */
#pragma once

#include "render/surfaces/decal.h"

/* What one thread keeps while it traces. The lists hold indices into those of the frame. */
struct panel_tracer {
    uint16_t panel_billboards[MAX_SPRITES], bundle_billboards[MAX_SPRITES];
    uint16_t decals[MAX_DECALS];
    bool billboards_drawn[MAX_SPRITES]; /* set for each that a ray sees, and never cleared here */
};

void panel_trace(struct panel_tracer *lists, struct patches *patches, const struct frame *frame,
                 struct rect panel);

/* Whether the columns from `left` up to `right` include any of the `width` from `column` on. */
static inline bool columns_overlap(int left, int right, int column, int width) {
    return left < column + width && right > column;
}
