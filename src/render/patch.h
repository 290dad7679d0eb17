/* A patch is the part of one surface that one bundle shows. Tracing lists them; drawing fills
 * them in, a band of rows at a time. Opaque patches of a layer never overlap. */
#pragma once

#include "render/frame.h"
#include "render/tile.h"

#include <string.h>

enum {
    MAX_PATCHES = 2048 /* that a list holds before it must be flushed */
};

/* With x-ray on, a frame is the mean of two pictures. */
enum layer {
    LAYER_PLAIN,
    LAYER_XRAY, /* the plain one, with what lies behind its walls drawn over it */
    LAYER_COUNT,
};

typedef unsigned layer_set;

enum {
    IN_PLAIN_LAYER = 1 << LAYER_PLAIN,
    IN_XRAY_LAYER = 1 << LAYER_XRAY,
    IN_BOTH_LAYERS = IN_PLAIN_LAYER | IN_XRAY_LAYER,
};

enum patch_kind {
    PATCH_FLAT, /* or the sky, which waits for sky_map() */
    PATCH_WALL, /* an upright that still waits for wall_map() */
    PATCH_UPRIGHT,
};

/* A floor or a ceiling. It has no padding, so that it can be compared as bytes. */
struct flat_surface {
    fixed z;
    uint32_t sample;
    uint16_t scroll[2]; /* by axis */
    texture_id texture;
    bool is_baked; /* its light is read from the light map; or else it is all `sample` */
    bool is_outdoors;
};

/* A wall, riser, leaf or grate. */
struct face {
    struct plane plane;
    fixed slide;  /* how far the texture has moved along the plane */
    fixed base_z; /* a height at which the texture's bottom edge lies */
    uint32_t sample;
    texture_id texture;
    bool is_baked, is_outdoors;       /* as for a flat */
    bool is_pane;                     /* which has no samples of its own, and takes no decal */
    const struct placed_decal *decal; /* to show in place of the texture, or NULL */
};

/* The light on an upright, at its first and last lanes. */
struct upright_light {
    struct light_knot even; /* for an upright without grids; its lanes serve all */
    const struct sample_grid *grids[2];
    fixed along[2];
    int clarity[2];
    fixed top_z, row_height; /* of the image: where its first row starts, and each one's share */
};

struct patch {
    struct window window;
    struct rows extent, core;
    enum patch_kind kind;
    int bundle; /* counted from the panel's left */
    layer_set layers;
    struct lanes lanes;
    union {
        struct flat_surface flat;
        struct face face;
    };
    struct upright upright;
    struct upright_light light;
    int end_cells[2];                     /* where along the face its first and last rays crossed */
    fixed depths[LANES], laterals[LANES]; /* where the rays hit the face */
};

struct patch_list {
    struct patch patches[MAX_PATCHES];
    int count;
    /* For each tile, a bit for each patch that reaches into it. */
    uint64_t tile_bits[MAX_PATCHES / 64][MAX_PANEL_TILES];
};

/* The patches of one panel. At any pixel of a layer, they are added from front to back. */
struct patches {
    struct patch_list opaque;
    struct patch_list see_through;
    /* Called when a list is full, to draw both, which are then emptied. */
    void (*flush)(void *context);
    void *context;
};

/* Where new patches go. */
struct patch_site {
    struct patches *patches;
    int bundle;
    layer_set layers;
    struct lanes lanes;
    const struct ray *rays; /* by lane; for a face */
};

void patches_clear(struct patches *patches);

/* These do nothing with a shut window. `hits` is indexed by lane. */
void patch_add_flat(const struct patch_site *site, const struct window *window,
                    struct flat_surface flat);
void patch_add_wall(const struct patch_site *site, const struct window *window,
                    const struct face *face, const struct hit *hits);
void patch_add_grate(const struct patch_site *site, const struct window *window,
                     const struct face *face, const struct hit *hits);

/* The caller fills in the result's upright, unless it is NULL because the window is shut. */
struct patch *patch_add_sprite(const struct patch_site *site, const struct window *window);

/* Readies the patches for cursors. */
void patches_sort_into_tiles(struct patches *patches);

/* Goes through the patches of one tile, from the last one listed to the first. */
struct patch_cursor {
    const struct patch_list *list;
    int tile, word;
    uint64_t bits;
};

static inline struct patch_cursor patch_cursor_at(const struct patch_list *list, int tile_top) {
    return (struct patch_cursor){list, tile_top / TILE_HEIGHT, (list->count + 63) / 64, 0};
}

/* NULL at the end. */
static inline const struct patch *patch_cursor_next(struct patch_cursor *cursor) {
    while (cursor->bits == 0) {
        if (--cursor->word < 0) {
            return NULL;
        }
        cursor->bits = cursor->list->tile_bits[cursor->word][cursor->tile];
    }
    int bit = int_log2(cursor->bits);
    cursor->bits ^= (uint64_t)1 << bit;
    return &cursor->list->patches[cursor->word * 64 + bit];
}

static inline bool flat_surface_equals(struct flat_surface a, struct flat_surface b) {
    return memcmp(&a, &b, sizeof a) == 0;
}
