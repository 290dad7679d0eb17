#include "render/shape.h"

#include "base/fixed.h"

#include <stdlib.h>

struct overlay *overlay_create(void) {
    return calloc(1, sizeof(struct overlay));
}

void overlay_destroy(struct overlay *overlay) {
    free(overlay);
}

void overlay_clear(struct overlay *overlay) {
    overlay->count = 0;
}

static void add(struct overlay *overlay, struct shape shape) {
    if (shape.area.width > 0 && shape.area.height > 0 && overlay->count < MAX_SHAPES) {
        overlay->shapes[overlay->count++] = shape;
    }
}

void overlay_add_rect(struct overlay *overlay, struct rect area, uint32_t rgb, int opacity) {
    if (opacity > 0) {
        add(overlay,
            (struct shape){SHAPE_RECT, area, rgb, .amount = int_min(opacity, OVERLAY_OPAQUE)});
    }
}

void overlay_add_picture(struct overlay *overlay, struct rect area, const struct image *image) {
    add(overlay, (struct shape){SHAPE_PICTURE, area, .image = *image});
}

void overlay_add_stencil(struct overlay *overlay, struct rect area, const struct image *image,
                         uint32_t rgb) {
    add(overlay, (struct shape){SHAPE_STENCIL, area, rgb, .image = *image});
}

void overlay_add_line(struct overlay *overlay, int x0, int y0, int x1, int y1, int thickness,
                      uint32_t rgb) {
    struct rect bounds = {int_min(x0, x1) - thickness / 2, int_min(y0, y1) - thickness / 2,
                          abs(x1 - x0) + thickness, abs(y1 - y0) + thickness};
    if (thickness > 0) {
        add(overlay,
            (struct shape){SHAPE_LINE, bounds, rgb, thickness, .rises = (x0 < x1) != (y0 < y1)});
    }
}
