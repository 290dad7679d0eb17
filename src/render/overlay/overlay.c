#include "render/overlay/overlay.h"

#include "base/fixed.h"
#include "render/overlay/shape.h"

#include <stdlib.h>

enum {
    FIRST_CAPACITY = 512 /* of a panel's list: enough for the HUD and the menus */
};

_Static_assert((int)OVERLAY_OPAQUE == TINT_ALL, "an opacity is handed to the kernels as it is");

static bool grow(struct shape_list *list) {
    int capacity = int_max(2 * list->capacity, FIRST_CAPACITY);
    struct shape *items = realloc(list->items, capacity * sizeof *items);
    if (items == NULL) {
        return false;
    }
    *list = (struct shape_list){items, list->count, capacity};
    return true;
}

struct overlay *overlay_create(void) {
    struct overlay *overlay = calloc(1, sizeof *overlay);
    for (int panel = 0; overlay != NULL && panel < MAX_PANELS; panel++) {
        if (!grow(&overlay->panels[panel])) {
            overlay_destroy(overlay);
            return NULL;
        }
    }
    return overlay;
}

void overlay_destroy(struct overlay *overlay) {
    for (int panel = 0; overlay != NULL && panel < MAX_PANELS; panel++) {
        free(overlay->panels[panel].items);
    }
    free(overlay);
}

void overlay_clear(struct overlay *overlay) {
    for (int panel = 0; panel < MAX_PANELS; panel++) {
        overlay->panels[panel].count = 0;
    }
}

static void add(struct overlay *overlay, struct shape shape) {
    int left = int_max(shape.area.x, 0);
    int right = int_min(shape.area.x + shape.area.width, MAX_FRAME_WIDTH);
    if (left >= right || shape.area.height <= 0) {
        return;
    }
    for (int panel = left / PANEL_WIDTH; panel * PANEL_WIDTH < right; panel++) {
        struct shape_list *list = &overlay->panels[panel];
        if (list->count < list->capacity || grow(list)) {
            list->items[list->count++] = shape;
        }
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
