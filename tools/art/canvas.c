#include "canvas.h"

#include "maths.h"

#include <err.h>
#include <limits.h>
#include <stdio.h>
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
            if (!texel->glows) {
                texel->shade +=
                    bevel(canvas, x, y) - cast_shadow(canvas, x, y) - gloom(canvas, x, y);
            }
        }
    }
}

static void put_word(FILE *file, uint32_t word) {
    for (int shift = 0; shift < 32; shift += 8) {
        putc((int)(word >> shift & 255), file);
    }
}

static void put_header(FILE *file, const struct canvas *canvas, int stride) {
    const uint32_t start = 14 + 40 + 4 * PALETTE_SIZE;
    const uint32_t size = stride * canvas->height;
    const uint32_t one_plane_of_8_bits = 1 | 8 << 16;
    const uint32_t words[] = {
        start + size,
        0,
        start,
        40,
        canvas->width,
        canvas->height,
        one_plane_of_8_bits,
        0,
        size,
        0,
        0,
        PALETTE_SIZE,
        0,
    };
    fputs("BM", file);
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        put_word(file, words[i]);
    }
    for (int index = 0; index < PALETTE_SIZE; index++) {
        put_word(file, palette_rgb(index));
    }
}

void canvas_save(const struct canvas *canvas, const char *folder, const char *name) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s.bmp", folder, name);
    FILE *file = fopen(path, "wb");
    if (!file) {
        err(EXIT_FAILURE, "%s", path);
    }
    int stride = (canvas->width + 3) / 4 * 4;
    put_header(file, canvas, stride);
    for (int y = canvas->height - 1; y >= 0; y--) {
        for (int x = 0; x < stride; x++) {
            const struct paint *texel = canvas_at(canvas, x, y);
            putc(palette_index(texel->ramp, texel->shade), file);
        }
    }
    if (ferror(file) || fclose(file) != 0) {
        err(EXIT_FAILURE, "%s", path);
    }
}
