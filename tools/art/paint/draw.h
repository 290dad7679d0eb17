/* Shapes and fittings for textures. Positions are in texels from the top left. */
#pragma once

#include "canvas.h"

struct point {
    double x, y;
};

void draw_fill(struct canvas *canvas, struct paint paint);
void draw_rect(struct canvas *canvas, int x, int y, int width, int height, struct paint paint);
void draw_line(struct canvas *canvas, int x0, int y0, int x1, int y1, struct paint paint);
void draw_disc(struct canvas *canvas, double x, double y, double radius, struct paint paint);
void draw_ring(struct canvas *canvas, double x, double y, double inner, double outer,
               struct paint paint);
/* Unlike the other shapes, it does not wrap round. */
void draw_polygon(struct canvas *canvas, const struct point *corners, int count,
                  struct paint paint);

/* A rectangle with `corner` texels cut off each corner, a little brighter towards its top. */
void draw_plate(struct canvas *canvas, int x, int y, int width, int height, int corner,
                struct paint paint);

/* Glossy cylinders. */
void draw_pipe_across(struct canvas *canvas, int x, int y, int width, int height,
                      struct paint paint);
void draw_pipe_down(struct canvas *canvas, int x, int y, int width, int height, struct paint paint);

/* Two texels square, standing on whatever is there. */
void draw_rivet(struct canvas *canvas, int x, int y);
/* One just inside each corner of a rectangle. */
void draw_rivets(struct canvas *canvas, int x, int y, int width, int height);

/* Louvres, one every `pitch` rows. */
void draw_slats(struct canvas *canvas, int x, int y, int width, int height, int pitch,
                struct paint paint);

/* Diagonal bands of `paint` and black, one pair every `pitch` texels. */
void draw_stripes(struct canvas *canvas, int x, int y, int width, int height, int pitch,
                  struct paint paint);

/* A light in a dark socket, brightest in its middle. */
void draw_light(struct canvas *canvas, int x, int y, int width, int height, enum ramp ramp);

/* Stencils a pattern whose rows end in spaces and whose marks are '#', keeping the heights. */
void draw_stencil(struct canvas *canvas, int x, int y, int scale, const char *pattern,
                  struct paint paint);
