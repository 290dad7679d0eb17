/* What is drawn over the world: a list of shapes, in painting order, in pixels of the frame.
 * The renderer paints them into each tile before it leaves the cache, so that the frame itself
 * is never read. Shapes may lie partly or wholly outside the frame. Colours are 0xRRGGBB. */
#pragma once

#include "base/image.h"

enum {
    OVERLAY_OPAQUE = 256
};

struct overlay;

/* NULL when out of memory. */
struct overlay *overlay_create(void);
void overlay_destroy(struct overlay *overlay);

/* Starts a new frame. It takes as many shapes as memory allows, and keeps the room they took. */
void overlay_clear(struct overlay *overlay);

/* `opacity` runs from 0 to OVERLAY_OPAQUE. */
void overlay_add_rect(struct overlay *overlay, struct rect area, uint32_t rgb, int opacity);

/* Stretches `image` over `area`, leaving out its transparent texels. The texels must last until
 * the frame is drawn. */
void overlay_add_picture(struct overlay *overlay, struct rect area, const struct image *image);

/* The same, with every opaque texel in one colour: for glyphs. */
void overlay_add_stencil(struct overlay *overlay, struct rect area, const struct image *image,
                         uint32_t rgb);

/* Drawn with a square pen, `thickness` pixels wide. Coordinates are within +-32,767. */
void overlay_add_line(struct overlay *overlay, int x0, int y0, int x1, int y1, int thickness,
                      uint32_t rgb);
