#include "image/mipmap.h"

#include "base/fixed.h"

void glow_colours_read(struct glow_colours *colours, const struct image *swatch) {
    *colours = (struct glow_colours){0};
    for (int y = 0; y < swatch->height; y++) {
        for (int x = 0; x < swatch->width; x++) {
            int texel = image_row(swatch, y)[x];
            if (texel != 0 && texel < TEXEL_TRANSPARENT) {
                colours->bits[texel / 8] |= 1 << texel % 8;
            }
        }
    }
}

bool texels_prepare(uint16_t *texels, int stride, const struct image *source,
                    const struct glow_colours *colours) {
    unsigned any_glows = 0;
    for (int y = 0; y < source->height; y++, texels += stride) {
        const uint16_t *row = image_row(source, y);
        for (int x = 0; x < source->width; x++) {
            unsigned texel = row[x];
            unsigned glows =
                texel < TEXEL_TRANSPARENT && (colours->bits[texel / 8] >> texel % 8 & 1);
            texels[x] =
                (uint16_t)(texel < TEXEL_TRANSPARENT ? texel | glows * TEXEL_GLOWS : TEXEL_HOLE);
            any_glows |= glows;
        }
    }
    return any_glows != 0;
}

/* The sums over some texels. */
struct total {
    uint32_t red, green, blue, opaque, glowing;
};

static inline void total_add(struct total *total, uint32_t texel) {
    total->red += texel >> 10 & 31;
    total->green += texel >> 5 & 31;
    total->blue += texel & 31;
    total->opaque += texel != TEXEL_HOLE;
    total->glowing += texel > TEXEL_HOLE;
}

static inline uint16_t mean_of(struct total total, uint32_t count) {
    uint32_t opaque = total.opaque, half = opaque / 2;
    /* A third is enough to count as opaque, or thin bars would vanish a few steps away. */
    if (3 * opaque <= count) {
        return TEXEL_HOLE;
    }
    int shift = __builtin_ctz(opaque);
    uint32_t mean = opaque == 1U << shift
                        ? (total.red + half) >> shift << 10 | (total.green + half) >> shift << 5 |
                              (total.blue + half) >> shift
                        : (total.red + half) / opaque << 10 | (total.green + half) / opaque << 5 |
                              (total.blue + half) / opaque;
    /* And a quarter to glow, so that eyes show across a dark room. */
    return (uint16_t)(4 * total.glowing >= opaque && mean != 0 ? mean | TEXEL_GLOWS : mean);
}

/* Some neighbouring texels of a row or a column. */
struct range {
    int first, count;
};

static inline uint16_t average(const struct image *source, struct range columns,
                               struct range rows) {
    struct total total = {0};
    for (int y = rows.first; y < rows.first + rows.count; y++) {
        for (int x = columns.first; x < columns.first + columns.count; x++) {
            total_add(&total, image_row(source, y)[x]);
        }
    }
    return mean_of(total, (uint32_t)(columns.count * rows.count));
}

/* Which of `from` texels lie under texel `index` of `to`: at least one. */
static struct range source_range(int index, int from, int to) {
    int first = from < to ? (2 * index + 1) * from / (2 * to) : index * from / to;
    return (struct range){first, from < to ? 1 : (index + 1) * from / to - first};
}

/* What average() gives, in 16 bits with no division, so that compilers vectorise its caller. */
static inline uint16_t average_four(uint16_t a, uint16_t b, uint16_t c, uint16_t d) {
    uint16_t opaque = (a != TEXEL_HOLE) + (b != TEXEL_HOLE) + (c != TEXEL_HOLE) + (d != TEXEL_HOLE);
    uint16_t share = opaque == 2 ? 512 / 2 : opaque == 3 ? 513 / 3 : 512 / 4;
    uint16_t mean = 0;
    for (int shift = 0; shift <= 10; shift += 5) {
        uint16_t sum =
            (a >> shift & 31) + (b >> shift & 31) + (c >> shift & 31) + (d >> shift & 31);
        mean |= (uint16_t)((sum + opaque / 2) * share) >> 9 << shift;
    }
    bool glows =
        ((a > TEXEL_HOLE) | (b > TEXEL_HOLE) | (c > TEXEL_HOLE) | (d > TEXEL_HOLE)) & (mean != 0);
    return opaque < 2 ? TEXEL_HOLE : glows ? mean | TEXEL_GLOWS : mean;
}

static void halve_rows(uint16_t *restrict texels, int width, const uint16_t *upper,
                       const uint16_t *lower) {
    for (int x = 0; x < width; x++) {
        texels[x] = average_four(upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]);
    }
}

void texels_resample(uint16_t *texels, int stride, int width, int height,
                     const struct image *source) {
    struct range columns[MAX_RESAMPLED_WIDTH];
    for (int x = 0; x < width; x++) {
        columns[x] = source_range(x, source->width, width);
    }
    for (int y = 0; y < height; y++, texels += stride) {
        struct range rows = source_range(y, source->height, height);
        const uint16_t *upper = image_row(source, rows.first);
        if (rows.count == 1 && source->width <= width) {
            for (int x = 0; x < width; x++) {
                texels[x] = upper[columns[x].first];
            }
        } else if (rows.count <= 2 && source->width == 2 * width) {
            halve_rows(texels, width, upper, image_row(source, rows.first + rows.count - 1));
        } else if (rows.count == 1 && source->width == 4 * width) {
            for (int x = 0; x < width; x++) { /* named, so that the compiler unrolls it */
                texels[x] =
                    average(source, (struct range){4 * x, 4}, (struct range){rows.first, 1});
            }
        } else {
            for (int x = 0; x < width; x++) {
                texels[x] = average(source, columns[x], rows);
            }
        }
    }
}

void texels_halve(uint16_t *texels, int stride, const struct image *source) {
    for (int y = 0; y < source->height; y += 2, texels += stride) {
        /* An odd edge counts twice. */
        const uint16_t *upper = image_row(source, y),
                       *lower = image_row(source, int_min(y + 1, source->height - 1));
        halve_rows(texels, source->width / 2, upper, lower);
        int last = source->width - 1;
        if (last % 2 == 0) {
            texels[last / 2] = average_four(upper[last], upper[last], lower[last], lower[last]);
        }
    }
}
