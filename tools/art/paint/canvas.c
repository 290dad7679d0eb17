#include "canvas.h"

#include "maths.h"

#include <err.h>
#include <stdlib.h>

struct canvas canvas_create(int width, int height) {
    struct paint *texels = calloc((size_t)width * height, sizeof *texels);
    if (!texels) {
        err(EXIT_FAILURE, "a canvas of %dx%d", width, height);
    }
    return (struct canvas){width, height, texels};
}

void canvas_destroy(struct canvas *canvas) {
    free(canvas->texels);
}

struct paint *canvas_at(const struct canvas *canvas, int x, int y) {
    return &canvas->texels[wrap(y, canvas->height) * canvas->width + wrap(x, canvas->width)];
}

/* How far a texel stands above the one `dx`, `dy` from it. */
static double rise(const struct canvas *canvas, int x, int y, int dx, int dy) {
    return canvas_at(canvas, x, y)->height - canvas_at(canvas, x + dx, y + dy)->height;
}

static double bevel(const struct canvas *canvas, int x, int y) {
    return 1.6 * clamp(rise(canvas, x, y, 0, -1), 0, 1.3) +
           1.1 * clamp(rise(canvas, x, y, -1, 0), 0, 1.3) -
           1.3 * clamp(rise(canvas, x, y, 0, 1), 0, 1.3) -
           0.9 * clamp(rise(canvas, x, y, 1, 0), 0, 1.3);
}

static double cast_shadow(const struct canvas *canvas, int x, int y) {
    double depth = 0;
    for (int reach = 1; reach <= 4; reach++) {
        depth = fmax(depth, -rise(canvas, x, y, -(reach + 1) / 2, -reach) - 0.7 * reach + 0.3);
    }
    return 1.7 * fmin(depth, 1);
}

/* The dirt in crevices, less the light from whatever glows nearby. */
static double gloom(const struct canvas *canvas, int x, int y) {
    double dirt = 0;
    double halo = 0;
    for (int dy = -3; dy <= 3; dy++) {
        for (int dx = -3; dx <= 3; dx++) {
            const struct paint *other = canvas_at(canvas, x + dx, y + dy);
            double weight = 1.0 / (2 + dx * dx + dy * dy);
            dirt += weight * clamp(-rise(canvas, x, y, dx, dy), 0, 2);
            halo += other->glows ? weight * fmax(other->shade - 7, 0) : 0;
        }
    }
    return 0.16 * dirt - fmin(0.25 * halo, 2.5);
}

void canvas_light(struct canvas *canvas) {
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            struct paint *texel = canvas_at(canvas, x, y);
            if (!texel->is_flat) {
                texel->shade +=
                    bevel(canvas, x, y) - cast_shadow(canvas, x, y) - gloom(canvas, x, y);
            }
        }
    }
}

void canvas_brighten(struct canvas *canvas) {
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        struct paint *texel = &canvas->texels[i];
        texel->shade +=
            texel->is_flat ? 0 : sin(M_PI * clamp(texel->shade / (SHADE_COUNT - 1), 0, 1));
    }
}

void canvas_paste(struct canvas *sheet, int left, const struct canvas *frame) {
    for (int y = 0; y < frame->height && y < sheet->height; y++) {
        for (int x = 0; x < frame->width && left + x < sheet->width; x++) {
            *canvas_at(sheet, left + x, y) = *canvas_at(frame, x, y);
        }
    }
}
