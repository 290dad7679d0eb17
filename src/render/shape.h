/* The inside of an overlay, and how its shapes become pixels. */
#pragma once

#include "render/kernels/kernels.h"
#include "render/overlay.h"

enum {
    MAX_SHAPES = 16384,
    PAINT_AREA_MAX_SIDE = 96,
    PAINT_AREA_BLOCK = TINT_BLOCK, /* a paint area's stride is a multiple of this many pixels */
};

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
    int amount; /* a rectangle's opacity or a line's thickness */
    struct image image;
    bool rises; /* a line runs from the bottom left of its bounds to the top right */
};

struct overlay {
    struct shape shapes[MAX_SHAPES];
    int count;
};

/* Ordinary memory that stands in for a part of the frame. */
struct paint_area {
    const struct kernels *kernels;
    struct surface surface;
    int x, y; /* of its top left pixel, in the frame */
};

void shape_paint(const struct shape *shape, const struct paint_area *paint_area);
