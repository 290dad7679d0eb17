/* How far apart two casters' pictures are. */
#pragma once

#include "render/trace/inspect.h"

enum {
    HEAT_LEVELS = 6
};

/* The colour of a pixel that is out by at least heat_threshold() in some channel, out of 255. */
uint32_t heat_colour(int level);
int heat_threshold(int level);

/* Turns `reference` into a heat map: dim and grey where `other`, of the same size, agrees with it.
 * Returns how many pixels differ. */
int difference_paint_heat(const struct surface *reference, const struct surface *other);

/* One column's walk through the grid. */
struct ray_path {
    const struct inspected_step *steps;
    int count;
};

enum {
    EDGE_ERROR_STRAY = -1
};

/* The most rows between the two casters' top or bottom edges of any wall in a column, or
 * EDGE_ERROR_STRAY when the rays pass either side of a corner and so see different faces. */
int difference_edge_error(struct ray_path a, struct ray_path b);
