#include "render/painter.h"

#include "base/clock.h"

#include <string.h>

_Static_assert((int)PANEL_WIDTH <= PAINT_AREA_MAX_SIDE && (int)TILE_HEIGHT <= PAINT_AREA_MAX_SIDE,
               "a tile is a paint area");

static struct rows rows_of(struct rect area) {
    return (struct rows){area.y, area.y + area.height};
}

void painter_begin(struct painter *painter, const struct paint_job *job) {
    painter->job = job;
    painter->stats = (struct render_stats){0};
    if (job->frame != NULL) {
        flat_cache_begin(&painter->flats, job->frame, job->row_depths);
        memset(painter->billboards_drawn, 0, job->frame->billboard_count);
    }
}

void painter_end(const struct painter *painter) {
    if (painter->job->kernels->finish != NULL) {
        painter->job->kernels->finish();
    }
}

static bool billboard_touches(const struct billboard *billboard, int column, int width) {
    return billboard->left < column + width && billboard->right > column;
}

static void trace_area(struct painter *painter, struct rect area) {
    const struct frame *frame = painter->job->frame;
    int panel_count = 0;
    for (int i = 0; i < frame->billboard_count; i++) {
        if (billboard_touches(&frame->billboards[i], area.x, area.width)) {
            painter->panel_billboards[panel_count++] = (uint16_t)i;
        }
    }
    patches_clear(&painter->patches);
    for (int bundle = 0; bundle * LANES < area.width; bundle++) {
        struct tracer tracer = {frame,
                                &painter->patches,
                                bundle,
                                area.x + bundle * LANES,
                                painter->bundle_billboards,
                                .billboards_drawn = painter->billboards_drawn};
        for (int i = 0; i < panel_count; i++) {
            uint16_t index = painter->panel_billboards[i];
            if (billboard_touches(&frame->billboards[index], tracer.column, LANES)) {
                painter->bundle_billboards[tracer.billboard_count++] = index;
            }
        }
        struct lanes lanes = {0, int_min(LANES, area.width - bundle * LANES)};
        if (frame->held != NULL && billboard_touches(frame->held, tracer.column, LANES)) {
            struct patch_site site = {&painter->patches, bundle, 0, lanes};
            billboard_add(&site, frame, frame->held, window_make(lanes, rows_of(area)),
                          tracer.column);
        }
        trace_bundle(&tracer, lanes.end, rows_of(area));
    }
}

static void draw_patch(struct painter *painter, const struct patch *patch, struct rect tile) {
    struct coverage coverage = {&patch->window, rows_common(patch->extent, rows_of(tile)),
                                patch->core};
    const struct kernels *kernels = painter->job->kernels;
    struct tile_row *out = &painter->tile[patch->bundle * TILE_STRIDE + coverage.rows.top - tile.y];
    if (patch->kind == PATCH_FLAT) {
        struct flat flat = flat_cache_map(&painter->flats, patch->flat, coverage.rows,
                                          tile.x + patch->bundle * LANES);
        kernels->draw_flat(out, &coverage, &flat);
    } else {
        kernels->draw_upright(out, &coverage, &patch->upright);
    }
}

/* Draws over the nearer layers. Their sprites are drawn again, or they would turn ghostly. */
static void draw_layer(struct painter *painter, struct rect tile, int layer) {
    const struct patch_list *opaque = &painter->patches.opaque;
    const struct patch_list *see_through = &painter->patches.see_through;
    const struct patch *patch;
    for (struct patch_cursor cursor = patch_cursor_at(opaque, tile.y);
         (patch = patch_cursor_next(&cursor)) != NULL;) {
        if (patch->layer == layer) {
            draw_patch(painter, patch, tile);
        }
    }
    for (struct patch_cursor cursor = patch_cursor_at(see_through, tile.y);
         (patch = patch_cursor_next(&cursor)) != NULL;) {
        if (patch->layer <= layer) {
            draw_patch(painter, patch, tile);
        }
    }
}

static const struct shape *panel_shape(const struct painter *painter, int index) {
    return &painter->job->overlay->shapes[painter->panel_shapes[index]];
}

/* The rows of a tile that must pass through the paint buffer; the others can be shaded straight
 * out. */
static struct rows paint_buffer_rows(const struct painter *painter, struct rect tile) {
    const struct surface *target = painter->job->target;
    if ((uintptr_t)target->pixels % sizeof(struct tile_row) != 0 || target->stride % LANES != 0 ||
        tile.width % LANES != 0 || painter->job->frame->scene->xray) {
        return rows_of(tile);
    }
    struct rows all = {tile.y + tile.height, tile.y};
    for (int i = 0; i < painter->panel_shape_count; i++) {
        struct rows rows = rows_common(rows_of(panel_shape(painter, i)->area), rows_of(tile));
        if (!rows_are_empty(rows)) {
            all = (struct rows){int_min(all.top, rows.top), int_max(all.bottom, rows.bottom)};
        }
    }
    return rows_are_empty(all) ? (struct rows){tile.y, tile.y} : all;
}

static struct paint_area paint_area_for(struct painter *painter, struct rect tile) {
    return (struct paint_area){painter->job->kernels,
                               {painter->paint_buffer, tile.width, tile.height, PANEL_WIDTH},
                               tile.x,
                               tile.y};
}

static void finish_paint_area(struct painter *painter, struct rect tile) {
    struct paint_area paint_area = paint_area_for(painter, tile);
    for (int i = 0; i < painter->panel_shape_count; i++) {
        shape_paint(panel_shape(painter, i), &paint_area);
    }
    struct surface target = surface_part(painter->job->target, tile);
    painter->job->kernels->copy_out(&target, &paint_area.surface);
}

static struct tile_view view_rows(const struct painter *painter, struct rect tile,
                                  struct rows rows) {
    return (struct tile_view){painter->tile + (rows.top - tile.y), TILE_STRIDE,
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

static void shade_through_paint_area(struct painter *painter, struct rect tile, struct rows rows) {
    const struct paint_job *job = painter->job;
    struct tile_view view = view_rows(painter, tile, rows);
    job->kernels->shade(painter->paint_buffer, PANEL_WIDTH, &view, false);
    for (int layer = 1; job->frame->scene->xray && layer < XRAY_LAYERS; layer++) {
        draw_layer(painter, tile, layer);
        job->kernels->shade_mix(painter->paint_buffer, PANEL_WIDTH, &view);
    }
    finish_paint_area(painter, (struct rect){tile.x, rows.top, tile.width, view.row_count});
}

static void paint_world_tile(struct painter *painter, struct rect tile) {
    struct rows painted = paint_buffer_rows(painter, tile);
    draw_layer(painter, tile, 0);
    shade_straight_out(painter, tile, (struct rows){tile.y, painted.top});
    if (!rows_are_empty(painted)) {
        shade_through_paint_area(painter, tile, painted);
    }
    shade_straight_out(painter, tile, (struct rows){painted.bottom, tile.y + tile.height});
}

static void paint_backdrop_tile(struct painter *painter, struct rect tile) {
    struct paint_area paint_area = paint_area_for(painter, tile);
    if (painter->job->backdrop == NULL) {
        memset(painter->paint_buffer, 0, sizeof painter->paint_buffer);
    } else {
        struct surface source = surface_part(painter->job->backdrop, tile);
        surface_copy(&paint_area.surface, &source);
    }
    finish_paint_area(painter, tile);
}

static void paint_tiles(struct painter *painter, struct rect area,
                        void (*paint_tile)(struct painter *, struct rect)) {
    int64_t start = clock_now_ns();
    for (int y = area.y; y < area.y + area.height; y += TILE_HEIGHT) {
        paint_tile(painter, (struct rect){area.x, y, area.width,
                                          int_min(TILE_HEIGHT, area.y + area.height - y)});
    }
    painter->stats.draw_ns += clock_now_ns() - start;
}

static void paint_world(struct painter *painter, struct rect area) {
    struct patches *patches = &painter->patches;
    int64_t start = clock_now_ns();
    trace_area(painter, area);
    painter->stats.cast_ns += clock_now_ns() - start;
    if ((patches->opaque.has_overflowed || patches->see_through.has_overflowed) &&
        area.height > 1) {
        int upper = area.height / 2;
        paint_world(painter, (struct rect){area.x, area.y, area.width, upper});
        paint_world(painter,
                    (struct rect){area.x, area.y + upper, area.width, area.height - upper});
        return;
    }
    patches_finish(patches, painter->job->frame, area);
    paint_tiles(painter, area, paint_world_tile);
}

void painter_paint_panel(struct painter *painter, int panel) {
    const struct paint_job *job = painter->job;
    int left = panel * PANEL_WIDTH;
    struct rect area = {left, 0, int_min(PANEL_WIDTH, job->target->width - left),
                        job->target->height};
    painter->panel_shape_count = 0;
    for (int i = 0; job->overlay != NULL && i < job->overlay->count; i++) {
        struct rect bounds = job->overlay->shapes[i].area;
        if (bounds.x < area.x + area.width && area.x < bounds.x + bounds.width) {
            painter->panel_shapes[painter->panel_shape_count++] = (uint16_t)i;
        }
    }
    if (job->frame != NULL) {
        paint_world(painter, area);
    } else {
        paint_tiles(painter, area, paint_backdrop_tile);
    }
}
