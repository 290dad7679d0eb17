/* The ray that the lab's rays view follows, and the two ways in which it is shown. */
#pragma once

#include "ui/lab/page.h"

struct picked_ray {
    struct projection projection; /* of the picture */
    int column;
    const struct inspected_step *steps;
    int count;  /* at least 1 */
    int picked; /* an index into `steps` */
    /* The same ray and the picked crossing from the fixed caster, whichever found `steps`. */
    struct fixed_ray fixed_ray;
    struct hit fixed_hit;
};

/* Tells crossings of lines of constant x from those of constant y. */
static inline uint32_t crossing_colour(enum direction direction) {
    return direction_axis(direction) == AXIS_X ? 0xff78c8 : 0x70f0a0;
}

static inline uint32_t span_colour(enum span_role role) {
    static const uint32_t colours[] = {
        [SPAN_FLOOR] = 0x88e050, [SPAN_CEILING] = 0xb898ff, [SPAN_WALL] = 0xff8850,
        [SPAN_SKY] = 0x60b8ff,   [SPAN_GRATE] = 0xf0e060,
    };
    return colours[role];
}

/* The left pane: the grid, the camera plane, the fan of rays and the picked ray's crossings. */
void lab_ray_draw_plan(const struct lab_screen *screen, const struct picked_ray *ray);

/* The sums behind the picked crossing, among its neighbours in a table. */
enum {
    LAB_RAY_FIGURE_LINES = 9
};
void lab_ray_draw_figures(const struct canvas *canvas, struct rect box,
                          const struct picked_ray *ray);
