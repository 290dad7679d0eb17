#include "ui/lab/difference.h"

#include <stdlib.h>
#include <string.h>

enum {
    RUN_PIXELS = 64
};

uint32_t heat_colour(int level) {
    static const uint32_t colours[HEAT_LEVELS] = {0x3858e0, 0xa040e0, 0xf03860,
                                                  0xff8820, 0xffe040, 0xffffff};
    return colours[level];
}

int heat_threshold(int level) {
    return level == 0 ? 1 : 4 << level;
}

static uint32_t heat(uint32_t a, uint32_t b) {
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        most = int_max(most, abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)));
    }
    int level = HEAT_LEVELS - 1;
    while (level > 0 && most < heat_threshold(level)) {
        level--;
    }
    return heat_colour(level);
}

static uint32_t dim_grey(uint32_t rgb) {
    uint32_t level = ((rgb >> 16 & 0xff) + 2 * (rgb >> 8 & 0xff) + (rgb & 0xff)) * 3 / 32;
    return level << 16 | level << 8 | level;
}

static int paint_run(uint32_t *pixels, const uint32_t *others, int length) {
    /* Nearly every run agrees, and a loop with no branch in it is vectorised. */
    if (memcmp(pixels, others, length * sizeof *pixels) == 0) {
        for (int x = 0; x < length; x++) {
            pixels[x] = dim_grey(pixels[x]);
        }
        return 0;
    }
    int count = 0;
    for (int x = 0; x < length; x++) {
        bool differs = pixels[x] != others[x];
        pixels[x] = differs ? heat(pixels[x], others[x]) : dim_grey(pixels[x]);
        count += differs;
    }
    return count;
}

int difference_paint_heat(const struct surface *reference, const struct surface *other) {
    int count = 0;
    for (int y = 0; y < reference->height; y++) {
        for (int x = 0; x < reference->width; x += RUN_PIXELS) {
            count += paint_run(surface_row(reference, y) + x, surface_row(other, y) + x,
                               int_min(RUN_PIXELS, reference->width - x));
        }
    }
    return count;
}

static bool is_same_face(const struct inspected_step *a, const struct inspected_step *b) {
    return a->cell_x == b->cell_x && a->cell_y == b->cell_y && a->direction == b->direction;
}

/* Skips to the step's next wall span; NULL after the last. */
static const struct inspected_span *next_wall(const struct inspected_step *step, int *index) {
    while (*index < step->span_count) {
        const struct inspected_span *span = &step->spans[(*index)++];
        if (span->role == SPAN_WALL) {
            return span;
        }
    }
    return NULL;
}

static int wall_count(const struct inspected_step *step) {
    int count = 0;
    for (int index = 0; next_wall(step, &index);) {
        count++;
    }
    return count;
}

static int step_error(const struct inspected_step *a, const struct inspected_step *b) {
    if (!is_same_face(a, b)) {
        return wall_count(a) + wall_count(b) > 0 ? EDGE_ERROR_STRAY : 0;
    }
    /* A sliver that only one caster rounds into view has no counterpart to measure against. */
    if (wall_count(a) != wall_count(b)) {
        return 0;
    }
    int worst = 0;
    int in_a = 0, in_b = 0;
    for (const struct inspected_span *wall; (wall = next_wall(a, &in_a));) {
        const struct inspected_span *other = next_wall(b, &in_b);
        worst =
            int_max(worst, int_max(abs(wall->top - other->top), abs(wall->bottom - other->bottom)));
    }
    return worst;
}

int difference_edge_error(struct ray_path a, struct ray_path b) {
    /* Each step moves one cell along one axis, so rays that part and meet again do so in step. */
    int worst = 0;
    for (int i = 0; i < int_min(a.count, b.count); i++) {
        int error = step_error(&a.steps[i], &b.steps[i]);
        if (error == EDGE_ERROR_STRAY) {
            return error;
        }
        worst = int_max(worst, error);
    }
    return worst;
}
