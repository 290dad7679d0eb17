/* The inside of an overlay, and how its shapes become pixels. */
#pragma once

#include "base/image.h"
#include "render/tile.h"

enum shape_kind {
    SHAPE_RECT,
    SHAPE_PICTURE,
    SHAPE_STENCIL,
    SHAPE_LINE,
};

struct shape {
    enum shape_kind kind;
    struct rect area; /* a line's bounds */
    uint32_t rgb;
    int amount; /* a rectangle's opacity, out of TINT_ALL, or a line's thickness */
    struct image image;
    bool rises; /* a line runs from the bottom left of its bounds to the top right */
};

struct shape_list {
    struct shape *items; /* in painting order */
    int count, capacity;
};

struct overlay {
    struct shape_list panels[MAX_PANELS]; /* a shape is in each one that it touches */
};

/* Ordinary memory that stands in for up to a tile of the frame. Its rows are whole TINT_BLOCKs. */
struct paint_area {
    const struct kernels *kernels;
    struct surface surface;
    int x, y; /* of its top left pixel, in the frame */
};

void shape_paint(const struct shape *shape, const struct paint_area *target);
