#include "ui/difference.h"

#include <stdlib.h>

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
    return ((rgb >> 16 & 0xff) + 2 * (rgb >> 8 & 0xff) + (rgb & 0xff)) / 10 * 0x010101;
}

int difference_paint_heat(const struct surface *reference, const struct surface *other) {
    int count = 0;
    for (int y = 0; y < reference->height; y++) {
        uint32_t *row = surface_row(reference, y);
        const uint32_t *other_row = surface_row(other, y);
        for (int x = 0; x < reference->width; x++) {
            bool differs = row[x] != other_row[x];
            row[x] = differs ? heat(row[x], other_row[x]) : dim_grey(row[x]);
            count += differs;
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
