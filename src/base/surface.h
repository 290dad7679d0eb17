/* A rectangle of 0x00RRGGBB pixels: a frame, or part of one. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

struct rect {
    int x, y, width, height;
};

struct surface {
    uint32_t *pixels;
    int width, height;
    int stride; /* pixels from one row to the next */
};

static inline uint32_t *surface_row(const struct surface *surface, int y) {
    return surface->pixels + (ptrdiff_t)y * surface->stride;
}

/* Shares the pixels. `area` lies inside the surface. */
static inline struct surface surface_part(const struct surface *surface, struct rect area) {
    return (struct surface){surface_row(surface, area.y) + area.x, area.width, area.height,
                            surface->stride};
}

/* Black, with every row starting on a cache line. */
bool surface_create(struct surface *surface, int width, int height, struct error *error);
void surface_destroy(struct surface *surface);

/* Both are the same size. */
void surface_copy(const struct surface *target, const struct surface *source);
