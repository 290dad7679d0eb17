#pragma once

#include "base/surface.h"

/* How many pixels differ between two surfaces of one size. */
static inline int count_differences(const struct surface *a, const struct surface *b) {
    int count = 0;
    for (int y = 0; y < a->height; y++) {
        for (int x = 0; x < a->width; x++) {
            count += surface_row(a, y)[x] != surface_row(b, y)[x];
        }
    }
    return count;
}
