#include "render/painter.h"

#include "base/clock.h"
#include "render/surfaces/floor_shadow.h"
#include "render/surfaces/mapping.h"

#include <string.h>

_Static_assert(MAX_SPRITES <= UINT16_MAX + 1, "billboards are listed by 16-bit numbers");

static struct rows rows_of(struct rect area) {
    return (struct rows){area.y, area.y + area.height};
}

static void draw_shadows(const struct painter *painter, uint32_t *out, const struct coverage *floor,
                         fixed z, int column) {
    for (int i = 0; i < painter->shadow_count; i++) {
        const struct placed_shadow *shadow =
            &painter->job->frame->shadows[painter->panel_shadows[i]];
        if (shadow->z == z && columns_overlap(shadow->left, shadow->right, column, LANES) &&
            !rows_are_empty(rows_common(shadow->rows, floor->rows))) {
            floor_shadow_draw(shadow, painter->job->kernels, out, floor, column);
        }
    }
}

static void draw_flat(struct painter *painter, uint32_t *out, const struct patch *patch,
                      struct rows rows) {
    struct coverage coverage = {&patch->window, rows, patch->core};
    struct flat flat = flat_cache_map(&painter->flats, patch->flat, rows,
                                      painter->panel.x + patch->bundle * LANES);
    if (patch->flat.is_baked) {
        flat.knots = flat_light_find_knots(&painter->flat_light, patch, &flat, rows);
    }
    painter->job->kernels->draw_flat(out, &coverage, &flat);
    draw_shadows(painter, out, &coverage, patch->flat.z, flat.column);
}

static void draw_patch(struct painter *painter, const struct patch *patch, struct rect tile) {
    struct rows rows = rows_common(patch->extent, rows_of(tile));
    uint32_t *out =
        &painter->tile->pixels[(rows.top - tile.y) * TILE_WIDTH + patch->bundle * LANES];
    outgoing_tile_send(&painter->outgoing, painter->job->kernels, ROWS_SENT_PER_PATCH);
    if (patch->kind == PATCH_FLAT) {
        draw_flat(painter, out, patch, rows);
    } else {
        upright_draw(&painter->uprights, out, patch, rows);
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
        tile_put_over(painter->tile, &painter->foreground[layer][tile.y / TILE_HEIGHT]);
    }
}

static void add_to_foreground(struct painter *painter, struct rect tile) {
    enum layer last = painter->job->frame->scene->xray ? LAYER_XRAY : LAYER_PLAIN;
    for (enum layer layer = LAYER_PLAIN; layer <= last; layer++) {
        struct tile *foreground = &painter->foreground[layer][tile.y / TILE_HEIGHT];
        if (!painter->has_foreground) {
            tile_clear(foreground);
        }
        tile_clear(painter->tile);
        draw_patches(painter, tile, layer);
        tile_put_under(foreground, painter->tile);
    }
}

static struct paint_area buffer_for(struct painter *painter, struct rect tile) {
    return (struct paint_area){painter->job->kernels,
                               {painter->tile->pixels, tile.width, tile.height, PANEL_WIDTH},
                               tile.x,
                               tile.y};
}

static void finish_tile(struct painter *painter, struct rect tile) {
    struct paint_area buffer = buffer_for(painter, tile);
    for (int i = 0; i < painter->shapes->count; i++) {
        const struct shape *shape = &painter->shapes->items[i];
        if (!rows_are_empty(rows_common(rows_of(shape->area), rows_of(tile)))) {
            shape_paint(shape, &buffer);
        }
    }
    outgoing_tile_send(&painter->outgoing, painter->job->kernels, TILE_HEIGHT);
    painter->outgoing =
        (struct outgoing_tile){surface_part(painter->job->target, tile), buffer.surface};
    painter->tile = &painter->tiles[painter->tile == &painter->tiles[0] ? 1 : 0];
}

static void paint_world_tile(struct painter *painter, struct rect tile) {
    draw_layer(painter, tile, LAYER_PLAIN);
    if (painter->job->frame->scene->xray) {
        painter->plain_layer = *painter->tile;
        draw_layer(painter, tile, LAYER_XRAY);
        tile_mix(painter->tile, &painter->plain_layer);
    }
    finish_tile(painter, tile);
}

static void paint_backdrop_tile(struct painter *painter, struct rect tile) {
    struct paint_area buffer = buffer_for(painter, tile);
    if (painter->job->backdrop == NULL) {
        memset(painter->tile, 0, sizeof *painter->tile);
    } else {
        struct surface source = surface_part(painter->job->backdrop, tile);
        surface_copy(&buffer.surface, &source);
    }
    finish_tile(painter, tile);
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

static void finish_patches(struct painter *painter) {
    patches_map(&painter->patches, painter->job->frame, painter->panel.x);
    patches_sort_into_tiles(&painter->patches);
}

static void flush_patches(void *context) {
    struct painter *painter = context;
    finish_patches(painter);
    for_each_tile(painter, add_to_foreground);
    painter->has_foreground = true;
}

static void list_shadows(struct painter *painter) {
    const struct frame *frame = painter->job->frame;
    painter->shadow_count = 0;
    for (int i = 0; i < frame->shadow_count; i++) {
        if (columns_overlap(frame->shadows[i].left, frame->shadows[i].right, painter->panel.x,
                            painter->panel.width)) {
            painter->panel_shadows[painter->shadow_count++] = (uint16_t)i;
        }
    }
}

static void paint_world(struct painter *painter) {
    struct render_stats *stats = &painter->stats;
    painter->has_foreground = false;
    patches_clear(&painter->patches);
    list_shadows(painter);
    flat_light_begin(&painter->flat_light, painter->job->frame);
    /* Flushing draws in the midst of tracing, so that time is left out. */
    int64_t start = clock_now_ns() - stats->draw_ns;
    panel_trace(&painter->tracer, &painter->patches, painter->job->frame, painter->panel);
    stats->cast_ns += clock_now_ns() - stats->draw_ns - start;
    finish_patches(painter);
    for_each_tile(painter, paint_world_tile);
}

void painter_begin(struct painter *painter, const struct paint_job *job) {
    painter->job = job;
    painter->tile = &painter->tiles[0];
    painter->stats = (struct render_stats){0};
    painter->patches.flush = flush_patches;
    painter->patches.context = painter;
    if (job->frame != NULL) {
        flat_cache_begin(&painter->flats, job->frame);
        painter->uprights.kernels = job->kernels;
        painter->uprights.lightmap = job->frame->scene->lightmap;
        memset(painter->tracer.billboards_drawn, 0, job->frame->billboard_count);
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

void painter_end(struct painter *painter) {
    outgoing_tile_send(&painter->outgoing, painter->job->kernels, TILE_HEIGHT);
    if (painter->job->kernels->finish != NULL) {
        painter->job->kernels->finish();
    }
}
