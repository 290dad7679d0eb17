#include "bitmap.h"

#include "glowing.h"
#include "little_endian.h"

#include <err.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

/* The shared colours fill a BMP's table, so glowing ones borrow places that the picture leaves
 * unused. */
struct colour_table {
    uint32_t colours[PALETTE_SIZE];
    uint8_t borrowed[PALETTE_SIZE]; /* by the shared colour's index; 0 for none */
};

static void fill_table(struct colour_table *table, const struct canvas *canvas, const char *path) {
    const struct paint *end = canvas->texels + canvas->width * canvas->height;
    bool is_used[PALETTE_SIZE] = {false};
    for (const struct paint *texel = canvas->texels; texel < end; texel++) {
        is_used[palette_index(texel->ramp, texel->shade)] |= !texel->glows;
    }
    for (int index = 0; index < PALETTE_SIZE; index++) {
        table->colours[index] = palette_rgb(index);
    }
    int spare = PALETTE_SIZE - 1;
    for (const struct paint *texel = canvas->texels; texel < end; texel++) {
        int index = palette_index(texel->ramp, texel->shade);
        if (!texel->glows || index == 0 || table->borrowed[index]) {
            continue;
        }
        while (spare > 0 && is_used[spare]) {
            spare--;
        }
        if (spare == 0) {
            errx(EXIT_FAILURE, "%s: more than %d colours", path, PALETTE_SIZE);
        }
        table->colours[spare] = glowing_rgb(index);
        table->borrowed[index] = (uint8_t)spare--;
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
        put_little_endian(file, words[i], 4);
    }
}

void bitmap_save(const struct canvas *canvas, const char *folder, const char *name) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s.bmp", folder, name);
    struct colour_table table = {0};
    fill_table(&table, canvas, path);
    FILE *file = fopen(path, "wb");
    if (!file) {
        err(EXIT_FAILURE, "%s", path);
    }
    int stride = (canvas->width + 3) / 4 * 4;
    put_header(file, canvas, stride);
    for (int index = 0; index < PALETTE_SIZE; index++) {
        put_little_endian(file, table.colours[index], 4);
    }
    for (int y = canvas->height - 1; y >= 0; y--) {
        for (int x = 0; x < stride; x++) {
            const struct paint *texel = canvas_at(canvas, x, y);
            int index = palette_index(texel->ramp, texel->shade);
            putc(texel->glows ? table.borrowed[index] : index, file);
        }
    }
    if (ferror(file) || fclose(file) != 0) {
        err(EXIT_FAILURE, "%s", path);
    }
}
