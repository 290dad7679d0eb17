#include "base/surface.h"

#include "base/limits.h"

#include <stdlib.h>
#include <string.h>

enum {
    CACHE_LINE_BYTES = 64,
    CACHE_LINE_PIXELS = CACHE_LINE_BYTES / sizeof(uint32_t),
};

bool surface_create(struct surface *surface, int width, int height, struct error *error) {
    *surface = (struct surface){0};
    if (width < 1 || height < 1 || width > MAX_FRAME_WIDTH || height > MAX_FRAME_HEIGHT) {
        return error_set(error, "a %dx%d frame is outside the limit of 1x1 to %dx%d", width, height,
                         MAX_FRAME_WIDTH, MAX_FRAME_HEIGHT);
    }
    int stride = (width + CACHE_LINE_PIXELS - 1) / CACHE_LINE_PIXELS * CACHE_LINE_PIXELS;
    size_t bytes = sizeof(uint32_t) * stride * height;
    uint32_t *pixels = aligned_alloc(CACHE_LINE_BYTES, bytes);
    if (pixels == NULL) {
        return error_set(error, "out of memory for a %dx%d frame", width, height);
    }
    memset(pixels, 0, bytes);
    *surface = (struct surface){pixels, width, height, stride};
    return true;
}

void surface_destroy(struct surface *surface) {
    free(surface->pixels);
    *surface = (struct surface){0};
}

void surface_copy(const struct surface *target, const struct surface *source) {
    for (int y = 0; y < target->height; y++) {
        memcpy(surface_row(target, y), surface_row(source, y), sizeof(uint32_t) * target->width);
    }
}
