#include "render/painter.h"

#include "base/clock.h"

#include <string.h>

_Static_assert(MAX_SPRITES <= UINT16_MAX + 1, "billboards are listed by 16-bit numbers");

static struct rows rows_of(struct rect area) {
    return (struct rows){area.y, area.y + area.height};
}

static void draw_patch(struct painter *painter, const struct patch *patch, struct rect tile) {
    struct coverage coverage = {&patch->window, rows_common(patch->extent, rows_of(tile)),
                                patch->core};
    const struct kernels *kernels = painter->job->kernels;
    struct tile_row *out =
        &painter->tile.rows[patch->bundle * TILE_STRIDE + coverage.rows.top - tile.y];
    if (patch->kind == PATCH_FLAT) {
        struct flat flat = flat_cache_map(&painter->flats, patch->flat, coverage.rows,
                                          tile.x + patch->bundle * LANES);
        kernels->draw_flat(out, &coverage, &flat);
    } else {
        kernels->draw_upright(out, &coverage, &patch->upright);
    }
}

static void draw_list(struct painter *painter, const struct patch_list *list, struct rect tile,
                      enum layer layer) {
    struct patch_cursor cursor = patch_cursor_at(list, tile.y);
    for (const struct patch *patch; (patch = patch_cursor_next(&cursor)) != NULL;) {
        if ((patch->layers & 1U << layer) != 0) {
            draw_patch(painter, patch, tile);
        }
    }
}

static void draw_patches(struct painter *painter, struct rect tile, enum layer layer) {
    draw_list(painter, &painter->patches.opaque, tile, layer);
    draw_list(painter, &painter->patches.see_through, tile, layer);
}

static void draw_layer(struct painter *painter, struct rect tile, enum layer layer) {
    draw_patches(painter, tile, layer);
    if (painter->has_foreground) {
        tile_put_over(&painter->tile, &painter->foreground[layer][tile.y / TILE_HEIGHT]);
    }
}

static void add_to_foreground(struct painter *painter, struct rect tile) {
    enum layer last = painter->job->frame->scene->xray ? LAYER_XRAY : LAYER_PLAIN;
    for (enum layer layer = LAYER_PLAIN; layer <= last; layer++) {
        struct tile *foreground = &painter->foreground[layer][tile.y / TILE_HEIGHT];
        if (!painter->has_foreground) {
            tile_clear(foreground);
        }
        tile_clear(&painter->tile);
        draw_patches(painter, tile, layer);
        tile_put_under(foreground, &painter->tile);
    }
}

/* The rows of a tile that cannot be shaded straight into the frame. */
static struct rows buffered_rows(const struct painter *painter, struct rect tile) {
    const struct surface *target = painter->job->target;
    if ((uintptr_t)target->pixels % sizeof(struct tile_row) != 0 || target->stride % LANES != 0 ||
        tile.width % LANES != 0 || painter->job->frame->scene->xray) {
        return rows_of(tile);
    }
    struct rows all = {tile.y + tile.height, tile.y};
    for (int i = 0; i < painter->shapes->count; i++) {
        struct rows rows = rows_common(rows_of(painter->shapes->items[i].area), rows_of(tile));
        if (!rows_are_empty(rows)) {
            all = (struct rows){int_min(all.top, rows.top), int_max(all.bottom, rows.bottom)};
        }
    }
    return rows_are_empty(all) ? (struct rows){tile.y, tile.y} : all;
}

static struct paint_area buffer_for(struct painter *painter, struct rect tile) {
    return (struct paint_area){painter->job->kernels,
                               {painter->pixels, tile.width, tile.height, PANEL_WIDTH},
                               tile.x,
                               tile.y};
}

static void paint_shapes_and_copy_out(struct painter *painter, struct rect tile) {
    struct paint_area buffer = buffer_for(painter, tile);
    for (int i = 0; i < painter->shapes->count; i++) {
        shape_paint(&painter->shapes->items[i], &buffer);
    }
    struct surface target = surface_part(painter->job->target, tile);
    painter->job->kernels->copy_out(&target, &buffer.surface);
}

static struct tile_view view_rows(const struct painter *painter, struct rect tile,
                                  struct rows rows) {
    return (struct tile_view){painter->tile.rows + (rows.top - tile.y), TILE_STRIDE,
                              (tile.width + LANES - 1) / LANES, rows.bottom - rows.top};
}

static void shade_straight_out(const struct painter *painter, struct rect tile, struct rows rows) {
    if (!rows_are_empty(rows)) {
        const struct surface *target = painter->job->target;
        struct tile_view view = view_rows(painter, tile, rows);
        painter->job->kernels->shade(surface_row(target, rows.top) + tile.x, target->stride, &view,
                                     true);
    }
}

static void shade_through_buffer(struct painter *painter, struct rect tile, struct rows rows) {
    const struct paint_job *job = painter->job;
    struct tile_view view = view_rows(painter, tile, rows);
    job->kernels->shade(painter->pixels, PANEL_WIDTH, &view, false);
    if (job->frame->scene->xray) {
        draw_layer(painter, tile, LAYER_XRAY);
        job->kernels->shade_mix(painter->pixels, PANEL_WIDTH, &view);
    }
    paint_shapes_and_copy_out(painter, (struct rect){tile.x, rows.top, tile.width, view.row_count});
}

static void paint_world_tile(struct painter *painter, struct rect tile) {
    struct rows buffered = buffered_rows(painter, tile);
    draw_layer(painter, tile, LAYER_PLAIN);
    shade_straight_out(painter, tile, (struct rows){tile.y, buffered.top});
    if (!rows_are_empty(buffered)) {
        shade_through_buffer(painter, tile, buffered);
    }
    shade_straight_out(painter, tile, (struct rows){buffered.bottom, tile.y + tile.height});
}

static void paint_backdrop_tile(struct painter *painter, struct rect tile) {
    struct paint_area buffer = buffer_for(painter, tile);
    if (painter->job->backdrop == NULL) {
        memset(painter->pixels, 0, sizeof painter->pixels);
    } else {
        struct surface source = surface_part(painter->job->backdrop, tile);
        surface_copy(&buffer.surface, &source);
    }
    paint_shapes_and_copy_out(painter, tile);
}

static void for_each_tile(struct painter *painter, void (*paint)(struct painter *, struct rect)) {
    struct rect panel = painter->panel;
    int64_t start = clock_now_ns();
    for (int y = 0; y < panel.height; y += TILE_HEIGHT) {
        paint(painter,
              (struct rect){panel.x, y, panel.width, int_min(TILE_HEIGHT, panel.height - y)});
    }
    painter->stats.draw_ns += clock_now_ns() - start;
}

static void flush_patches(void *context) {
    struct painter *painter = context;
    patches_finish(&painter->patches, painter->job->frame, painter->panel.x);
    for_each_tile(painter, add_to_foreground);
    painter->has_foreground = true;
}

static bool billboard_touches(const struct billboard *billboard, int column, int width) {
    return billboard->left < column + width && billboard->right > column;
}

static void trace_panel(struct painter *painter) {
    const struct frame *frame = painter->job->frame;
    struct rect panel = painter->panel;
    int panel_count = 0;
    for (int i = 0; i < frame->billboard_count; i++) {
        if (billboard_touches(&frame->billboards[i], panel.x, panel.width)) {
            painter->panel_billboards[panel_count++] = (uint16_t)i;
        }
    }
    for (int bundle = 0; bundle * LANES < panel.width; bundle++) {
        struct tracer tracer = {frame,
                                &painter->patches,
                                bundle,
                                panel.x + bundle * LANES,
                                painter->bundle_billboards,
                                .billboards_drawn = painter->billboards_drawn};
        for (int i = 0; i < panel_count; i++) {
            uint16_t index = painter->panel_billboards[i];
            if (billboard_touches(&frame->billboards[index], tracer.column, LANES)) {
                painter->bundle_billboards[tracer.billboard_count++] = index;
            }
        }
        struct lanes lanes = {0, int_min(LANES, panel.width - bundle * LANES)};
        if (frame->held != NULL && billboard_touches(frame->held, tracer.column, LANES)) {
            struct patch_site site = {&painter->patches, bundle, IN_BOTH_LAYERS, lanes};
            billboard_add(&site, frame, frame->held, window_make(lanes, frame_rows(frame)),
                          tracer.column);
        }
        trace_bundle(&tracer, lanes.end);
    }
}

static void paint_world(struct painter *painter) {
    struct render_stats *stats = &painter->stats;
    painter->has_foreground = false;
    patches_clear(&painter->patches);
    /* Flushing draws in the midst of tracing, so that time is left out. */
    int64_t start = clock_now_ns() - stats->draw_ns;
    trace_panel(painter);
    stats->cast_ns += clock_now_ns() - stats->draw_ns - start;
    patches_finish(&painter->patches, painter->job->frame, painter->panel.x);
    for_each_tile(painter, paint_world_tile);
}

void painter_begin(struct painter *painter, const struct paint_job *job) {
    painter->job = job;
    painter->stats = (struct render_stats){0};
    painter->patches.flush = flush_patches;
    painter->patches.context = painter;
    if (job->frame != NULL) {
        flat_cache_begin(&painter->flats, job->frame, job->row_depths);
        memset(painter->billboards_drawn, 0, job->frame->billboard_count);
    }
}

void painter_paint_panel(struct painter *painter, int panel) {
    static const struct shape_list no_shapes;
    const struct paint_job *job = painter->job;
    int left = panel * PANEL_WIDTH;
    painter->panel = (struct rect){left, 0, int_min(PANEL_WIDTH, job->target->width - left),
                                   job->target->height};
    painter->shapes = job->overlay != NULL ? &job->overlay->panels[panel] : &no_shapes;
    if (job->frame != NULL) {
        paint_world(painter);
    } else {
        for_each_tile(painter, paint_backdrop_tile);
    }
}

void painter_end(const struct painter *painter) {
    if (painter->job->kernels->finish != NULL) {
        painter->job->kernels->finish();
    }
}
