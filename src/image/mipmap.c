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

static inline uint16_t average(const struct image *source, struct rect area) {
    unsigned red = 0, green = 0, blue = 0, opaque = 0, glowing = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            unsigned texel = image_row(source, y)[x];
            red += texel >> 10 & 31;
            green += texel >> 5 & 31;
            blue += texel & 31;
            opaque += texel != TEXEL_HOLE;
            glowing += texel > TEXEL_HOLE;
        }
    }
    /* A third is enough to count as opaque, or thin bars would vanish a few steps away. */
    if (3 * opaque <= (unsigned)(area.width * area.height)) {
        return TEXEL_HOLE;
    }
    unsigned half = opaque / 2;
    unsigned mean =
        (red + half) / opaque << 10 | (green + half) / opaque << 5 | (blue + half) / opaque;
    /* And a quarter to glow, so that eyes show across a dark room. */
    return (uint16_t)(4 * glowing >= opaque && mean != 0 ? mean | TEXEL_GLOWS : mean);
}

/* Which of `from` texels lie under texel `index` of `to`: at least one. */
static void find_source_range(int index, int from, int to, int *first, int *count) {
    *first = from < to ? (2 * index + 1) * from / (2 * to) : index * from / to;
    *count = from < to ? 1 : (index + 1) * from / to - *first;
}

void texels_resample(uint16_t *texels, int stride, int width, int height,
                     const struct image *source) {
    for (int y = 0; y < height; y++) {
        struct rect area;
        find_source_range(y, source->height, height, &area.y, &area.height);
        for (int x = 0; x < width; x++) {
            find_source_range(x, source->width, width, &area.x, &area.width);
            texels[y * stride + x] = area.width * area.height == 1
                                         ? image_row(source, area.y)[area.x]
                                         : average(source, area);
        }
    }
}

void texels_halve(uint16_t *texels, int stride, const struct image *source) {
    for (int y = 0; y < source->height; y += 2, texels += stride) {
        for (int x = 0; x < source->width; x += 2) {
            bool is_whole = x + 1 < source->width && y + 1 < source->height;
            texels[x / 2] = is_whole
                                ? average(source, (struct rect){x, y, 2, 2})
                                : average(source, (struct rect){x, y, int_min(2, source->width - x),
                                                                int_min(2, source->height - y)});
        }
    }
}
