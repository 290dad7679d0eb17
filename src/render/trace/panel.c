#include "render/trace/panel.h"

#include "render/trace/trace.h"

static bool billboard_overlaps(const struct billboard *billboard, int column, int width) {
    return columns_overlap(billboard->left, billboard->right, column, width);
}

static int list_billboards(uint16_t *list, const struct frame *frame, struct rect panel) {
    int count = 0;
    for (int i = 0; i < frame->billboard_count; i++) {
        if (billboard_overlaps(&frame->billboards[i], panel.x, panel.width)) {
            list[count++] = (uint16_t)i;
        }
    }
    return count;
}

static int list_decals(uint16_t *list, const struct frame *frame, struct rect panel) {
    int count = 0;
    for (int i = 0; i < frame->decal_count; i++) {
        if (columns_overlap(frame->decals[i].left, frame->decals[i].right, panel.x, panel.width)) {
            list[count++] = (uint16_t)i;
        }
    }
    return count;
}

/* The gun is in front of everything, so the rows that it hides need no rays. Returns the rest. */
static struct rows add_held(const struct tracer *tracer, struct lanes lanes) {
    const struct frame *frame = tracer->frame;
    struct rows open = frame_rows(frame);
    if (frame->held != NULL && billboard_overlaps(frame->held, tracer->column, LANES)) {
        struct patch_site site = {tracer->patches, tracer->bundle, IN_BOTH_LAYERS, lanes, NULL};
        billboard_add(&site, frame, frame->held, window_make(lanes, open), tracer->column);
        open.bottom = billboard_find_solid_top(frame, frame->held, tracer->column);
    }
    return open;
}

void panel_trace(struct panel_tracer *lists, struct patches *patches, const struct frame *frame,
                 struct rect panel) {
    int billboard_count = list_billboards(lists->panel_billboards, frame, panel);
    int decal_count = list_decals(lists->decals, frame, panel);
    for (int bundle = 0; bundle * LANES < panel.width; bundle++) {
        struct tracer tracer = {.frame = frame,
                                .patches = patches,
                                .bundle = bundle,
                                .column = panel.x + bundle * LANES,
                                .billboards = lists->bundle_billboards,
                                .billboards_drawn = lists->billboards_drawn,
                                .decals = lists->decals,
                                .decal_count = decal_count};
        for (int i = 0; i < billboard_count; i++) {
            uint16_t index = lists->panel_billboards[i];
            if (billboard_overlaps(&frame->billboards[index], tracer.column, LANES)) {
                lists->bundle_billboards[tracer.billboard_count++] = index;
            }
        }
        struct lanes lanes = {0, int_min(LANES, panel.width - bundle * LANES)};
        trace_bundle(&tracer, lanes.end, add_held(&tracer, lanes));
    }
}
