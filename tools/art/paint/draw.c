#include "draw.h"

#include "maths.h"

#include <stdlib.h>

void draw_fill(struct canvas *canvas, struct paint paint) {
    draw_rect(canvas, 0, 0, canvas->width, canvas->height, paint);
}

void draw_rect(struct canvas *canvas, int x, int y, int width, int height, struct paint paint) {
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            *canvas_at(canvas, x + column, y + row) = paint;
        }
    }
}

void draw_line(struct canvas *canvas, int x0, int y0, int x1, int y1, struct paint paint) {
    double steps = fmax(1, fmax(abs(x1 - x0), abs(y1 - y0)));
    for (int i = 0; i <= steps; i++) {
        *canvas_at(canvas, (int)lround(mix(x0, x1, i / steps)),
                   (int)lround(mix(y0, y1, i / steps))) = paint;
    }
}

void draw_disc(struct canvas *canvas, double x, double y, double radius, struct paint paint) {
    draw_ring(canvas, x, y, 0, radius, paint);
}

void draw_polygon(struct canvas *canvas, const struct point *corners, int count,
                  struct paint paint) {
    for (int row = 0; row < canvas->height; row++) {
        for (int column = 0; column < canvas->width; column++) {
            bool is_inside = false;
            for (int i = 0; i < count; i++) {
                struct point a = corners[i], b = corners[(i + 1) % count];
                double y = row + 0.5;
                if ((a.y > y) != (b.y > y) &&
                    column + 0.5 < mix(a.x, b.x, (y - a.y) / (b.y - a.y))) {
                    is_inside = !is_inside;
                }
            }
            if (is_inside) {
                *canvas_at(canvas, column, row) = paint;
            }
        }
    }
}

void draw_ring(struct canvas *canvas, double x, double y, double inner, double outer,
               struct paint paint) {
    for (int row = (int)floor(y - outer); row <= y + outer; row++) {
        for (int column = (int)floor(x - outer); column <= x + outer; column++) {
            double radius = hypot(column + 0.5 - x, row + 0.5 - y);
            if (radius >= inner && radius <= outer) {
                *canvas_at(canvas, column, row) = paint;
            }
        }
    }
}

void draw_plate(struct canvas *canvas, int x, int y, int width, int height, int corner,
                struct paint paint) {
    double fall = fmin(1.6, height / 10.0) / height;
    paint.shade += fall * height / 2;
    for (int row = 0; row < height; row++) {
        int cut = (int)fmax(0, corner - fmin(row, height - 1 - row));
        draw_rect(canvas, x + cut, y + row, width - 2 * cut, 1, paint);
        paint.shade -= fall;
    }
}

/* Line `line` of the `count` that make a cylinder. */
static struct paint rounded(struct paint paint, int line, int count) {
    double across = (line + 0.5) / count * 2 - 1;
    double facing = sqrt(1 - across * across);
    double gleam = exp(-pow((across + 0.4) * 4.5, 2));
    paint.shade += 4.2 * facing - 3.8 - 1.4 * across + 2.6 * gleam;
    return paint;
}

void draw_pipe_across(struct canvas *canvas, int x, int y, int width, int height,
                      struct paint paint) {
    for (int row = 0; row < height; row++) {
        draw_rect(canvas, x, y + row, width, 1, rounded(paint, row, height));
    }
}

void draw_pipe_down(struct canvas *canvas, int x, int y, int width, int height,
                    struct paint paint) {
    for (int column = 0; column < width; column++) {
        draw_rect(canvas, x + column, y, 1, height, rounded(paint, column, width));
    }
}

void draw_rivet(struct canvas *canvas, int x, int y) {
    static const double relief[3][3] = {{4.5, 1.5, -1}, {1.5, -1, -3}, {-1, -3, -2}};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            canvas_at(canvas, x + column, y + row)->shade += relief[row][column];
        }
    }
}

void draw_rivets(struct canvas *canvas, int x, int y, int width, int height) {
    for (int i = 0; i < 4; i++) {
        draw_rivet(canvas, i & 1 ? x + width - 5 : x + 2, i & 2 ? y + height - 5 : y + 2);
    }
}

void draw_slats(struct canvas *canvas, int x, int y, int width, int height, int pitch,
                struct paint paint) {
    for (int row = 0; row < height; row++) {
        struct paint line = paint;
        int phase = row % pitch;
        line.shade = phase == 0 ? 1.5 : paint.shade + 2 - 1.8 * (pitch - 1 - phase);
        draw_rect(canvas, x, y + row, width, 1, line);
    }
}

void draw_stripes(struct canvas *canvas, int x, int y, int width, int height, int pitch,
                  struct paint paint) {
    struct paint black = {.ramp = STEEL, .shade = 2.4, .height = paint.height};
    for (int row = y; row < y + height; row++) {
        for (int column = x; column < x + width; column++) {
            *canvas_at(canvas, column, row) = wrap(column + row, pitch) < pitch / 2 ? paint : black;
        }
    }
}

void draw_light(struct canvas *canvas, int x, int y, int width, int height, enum ramp ramp) {
    draw_rect(canvas, x - 1, y - 1, width + 2, height + 2, flat(ramp, 2));
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            double across = (2.0 * column + 1) / width - 1;
            double down = (2.0 * row + 1) / height - 1;
            double shade = 13 - 3.5 * pow(across, 4) - 3.5 * down * down - down;
            *canvas_at(canvas, x + column, y + row) = glow(ramp, shade);
        }
    }
}

void draw_stencil(struct canvas *canvas, int x, int y, int scale, const char *pattern,
                  struct paint paint) {
    for (int left = x; *pattern; pattern++, left += scale) {
        if (*pattern == ' ') {
            left = x - scale;
            y += scale;
        } else if (*pattern == '#') {
            paint.height = canvas_at(canvas, left, y)->height;
            draw_rect(canvas, left, y, scale, scale, paint);
        }
    }
}
