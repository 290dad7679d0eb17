/* The world from above, north up, clipped to a box: for the automap and the lab. */
#pragma once

#include "ui/draw/canvas.h"
#include "world/world.h"

struct plan {
    const struct canvas *canvas;
    struct rect box;
    fixed centre_x, centre_y;
    int tile; /* pixels across a cell */
};

struct plan_point {
    int x, y; /* pixels of the frame; it may lie outside the box */
};

struct plan_point plan_locate(const struct plan *plan, fixed x, fixed y);
struct rect plan_cell_box(const struct plan *plan, int x, int y);

/* The cells that the box shows, wholly or in part. */
struct rect plan_visible_cells(const struct plan *plan);

void plan_tint(const struct plan *plan, struct rect area, uint32_t rgb, int opacity);
void plan_dot(const struct plan *plan, struct plan_point centre, int size, uint32_t rgb);
void plan_line(const struct plan *plan, struct plan_point from, struct plan_point to, int thickness,
               uint32_t rgb);

/* Floors, steps, walls, doors and exits. A secret wall looks like any other. */
void plan_draw_cell(const struct plan *plan, const struct world *world, int x, int y);
