/* A patch is the part of one surface that one bundle shows. Tracing lists them; drawing fills
 * them in, a band of rows at a time. Opaque patches of a layer never overlap. */
#pragma once

#include "render/frame.h"

enum {
    /* Room for a single row of a panel in any world; taller areas are split until they fit. */
    MAX_PATCHES = 2048
};

enum patch_kind {
    PATCH_FLAT,
    PATCH_WALL, /* an upright that still waits for wall_map() */
    PATCH_UPRIGHT,
};

/* A floor or a ceiling. */
struct flat_surface {
    fixed z;
    texture_id texture;
    uint16_t shade;
};

/* A wall, riser, leaf or grate. */
struct face {
    struct plane plane;
    fixed slide; /* how far the texture has moved along the plane */
    texture_id texture;
    uint16_t shade;
};

struct patch {
    struct window window;
    struct rows extent, core;
    enum patch_kind kind;
    int bundle; /* counted from the panel's left */
    int layer;  /* the number of walls in front of it, for x-ray */
    struct lanes lanes;
    union {
        struct flat_surface flat;
        struct face face;
    };
    struct upright upright;
    struct hit hits[LANES]; /* on the face, for `lanes` */
};

struct patch_list {
    struct patch patches[MAX_PATCHES];
    int count;
    bool has_overflowed;
};

/* The patches of one panel. */
struct patches {
    struct patch_list opaque;
    struct patch_list see_through; /* in each column, from front to back */
};

/* Where new patches go. */
struct patch_site {
    struct patches *patches;
    int bundle;
    int layer;
    struct lanes lanes;
};

void patches_clear(struct patches *patches);

/* These do nothing with a shut window. `hits` is indexed by lane. */
void patch_add_flat(const struct patch_site *site, const struct window *window,
                    struct flat_surface flat);
void patch_add_wall(const struct patch_site *site, const struct window *window,
                    const struct face *face, const struct hit *hits);
void patch_add_grate(const struct patch_site *site, const struct window *window,
                     const struct face *face, const struct hit *hits);

/* The caller fills in the result, unless it is NULL because the window is shut or the list full. */
struct upright *patch_add_upright(const struct patch_site *site, const struct window *window,
                                  bool is_see_through);

/* Readies the patches for the kernels. */
void patches_finish(struct patches *patches, const struct frame *frame);

static inline bool flat_surface_equals(struct flat_surface a, struct flat_surface b) {
    return a.z == b.z && a.texture == b.texture && a.shade == b.shade;
}
