#include "render/patch.h"

#include <string.h>

enum {
    MERGE_SEARCH_LENGTH = 32
};

void patches_clear(struct patches *patches) {
    patches->opaque.count = patches->see_through.count = 0;
}

static struct patch *append(struct patch_list *list, const struct patch_site *site,
                            enum patch_kind kind, const struct window *window, struct rows extent) {
    if (list->count == MAX_PATCHES) {
        site->patches->flush(site->patches->context);
        patches_clear(site->patches);
    }
    struct patch *patch = &list->patches[list->count++];
    patch->window = *window;
    patch->extent = extent;
    patch->kind = kind;
    patch->bundle = site->bundle;
    patch->layers = site->layers;
    patch->lanes = site->lanes;
    return patch;
}

static bool face_equals(const struct face *a, const struct face *b) {
    return a->plane.position == b->plane.position && a->plane.direction == b->plane.direction &&
           a->slide == b->slide && a->base_z == b->base_z && a->texture == b->texture &&
           a->is_baked == b->is_baked && a->is_pane == b->is_pane &&
           (a->is_baked || a->sample == b->sample) && a->is_outdoors == b->is_outdoors;
}

/* Rays that parted at a corner mostly go on to see the same surfaces. Joining their patches again
 * keeps the lanes full. One of `flat` and `face` is NULL. */
static struct patch *join_neighbour(const struct patch_site *site, const struct window *window,
                                    struct rows extent, const struct flat_surface *flat,
                                    const struct face *face) {
    struct patch_list *list = &site->patches->opaque;
    int oldest =
        site->lanes.first == 0 ? list->count : int_max(list->count - MERGE_SEARCH_LENGTH, 0);
    for (int i = list->count - 1; i >= oldest && list->patches[i].bundle == site->bundle; i--) {
        struct patch *patch = &list->patches[i];
        bool is_same = flat != NULL
                           ? patch->kind == PATCH_FLAT && flat_surface_equals(patch->flat, *flat)
                           : patch->kind == PATCH_WALL && face_equals(&patch->face, face) &&
                                 patch->lanes.end == site->lanes.first;
        if (is_same && patch->lanes.end <= site->lanes.first && patch->layers == site->layers &&
            !rows_are_empty(rows_common(patch->extent, extent))) {
            window_add(&patch->window, *window);
            patch->extent.top = int_min(patch->extent.top, extent.top);
            patch->extent.bottom = int_max(patch->extent.bottom, extent.bottom);
            patch->lanes.end = site->lanes.end;
            return patch;
        }
    }
    return NULL;
}

void patch_add_flat(const struct patch_site *site, const struct window *window,
                    struct flat_surface flat) {
    struct rows extent = window_extent(window);
    if (rows_are_empty(extent) || join_neighbour(site, window, extent, &flat, NULL) != NULL) {
        return;
    }
    append(&site->patches->opaque, site, PATCH_FLAT, window, extent)->flat = flat;
}

static void set_face(struct patch *patch, const struct patch_site *site, const struct face *face,
                     const struct hit *hits) {
    struct lanes lanes = site->lanes;
    bool is_along_y = direction_axis(face->plane.direction) == AXIS_X;
    const struct crossing *first = &site->rays[lanes.first].at,
                          *last = &site->rays[lanes.end - 1].at;
    patch->face = *face;
    if (patch->lanes.first == lanes.first) {
        patch->end_cells[0] = is_along_y ? first->y : first->x;
    }
    patch->end_cells[1] = is_along_y ? last->y : last->x;
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        patch->depths[lane] = hits[lane].depth;
        patch->laterals[lane] = hits[lane].lateral;
    }
}

void patch_add_wall(const struct patch_site *site, const struct window *window,
                    const struct face *face, const struct hit *hits) {
    struct rows extent = window_extent(window);
    if (rows_are_empty(extent)) {
        return;
    }
    struct patch *patch = join_neighbour(site, window, extent, NULL, face);
    if (patch == NULL) {
        patch = append(&site->patches->opaque, site, PATCH_WALL, window, extent);
    }
    set_face(patch, site, face, hits);
}

void patch_add_grate(const struct patch_site *site, const struct window *window,
                     const struct face *face, const struct hit *hits) {
    struct rows extent = window_extent(window);
    if (!rows_are_empty(extent)) {
        set_face(append(&site->patches->see_through, site, PATCH_WALL, window, extent), site, face,
                 hits);
    }
}

struct patch *patch_add_sprite(const struct patch_site *site, const struct window *window) {
    struct rows extent = window_extent(window);
    if (rows_are_empty(extent)) {
        return NULL;
    }
    return append(&site->patches->see_through, site, PATCH_UPRIGHT, window, extent);
}

static void sort_into_tiles(struct patch_list *list) {
    memset(list->tile_bits, 0, (list->count + 63) / 64 * sizeof list->tile_bits[0]);
    for (int i = 0; i < list->count; i++) {
        struct rows extent = list->patches[i].extent;
        for (int tile = extent.top / TILE_HEIGHT; tile * TILE_HEIGHT < extent.bottom; tile++) {
            list->tile_bits[i / 64][tile] |= (uint64_t)1 << i % 64;
        }
    }
}

void patches_sort_into_tiles(struct patches *patches) {
    sort_into_tiles(&patches->opaque);
    sort_into_tiles(&patches->see_through);
}
