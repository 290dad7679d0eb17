#include "image/texture.h"

#include "base/fixed.h"

#include <stdlib.h>

enum {
    /* Small images of odd sizes are enlarged further, so that their texels stay nearly even. */
    UNEVEN_MIN_LOG2 = 8
};

static bool is_power_of_two(int value) {
    return (value & (value - 1)) == 0;
}

static int choose_log2_size(int width, int height, int max_log2) {
    int log2_size = int_log2(2 * int_max(width, height) - 1);
    if (!is_power_of_two(width) || !is_power_of_two(height)) {
        log2_size = int_max(log2_size, UNEVEN_MIN_LOG2);
    }
    return int_clamp(int_min(log2_size, max_log2), 0, TEXTURE_MAX_LOG2);
}

static uint16_t divide_channels(int red, int green, int blue, int count) {
    int half = count / 2;
    return (uint16_t)((red + half) / count << 10 | (green + half) / count << 5 |
                      (blue + half) / count);
}

/* The mean of the opaque texels. Where they are few, a transparent mean with the holes as black. */
static uint16_t average(const struct image *source, struct rect area) {
    int red = 0;
    int green = 0;
    int blue = 0;
    int opaque = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            int texel = image_row(source, y)[x];
            if (texel < TEXEL_TRANSPARENT) {
                red += texel >> 10;
                green += texel >> 5 & 31;
                blue += texel & 31;
                opaque++;
            }
        }
    }
    if (opaque == 0) {
        return TEXEL_TRANSPARENT;
    }
    /* A third is enough to count as opaque, or thin bars would vanish a few steps away. */
    int count = area.width * area.height;
    return 3 * opaque > count ? divide_channels(red, green, blue, opaque)
                              : divide_channels(red, green, blue, count) | TEXEL_TRANSPARENT;
}

/* Which of `from` texels lie under texel `index` of `to`: at least one. */
static void find_source_range(int index, int from, int to, int *first, int *count) {
    *first = from < to ? (2 * index + 1) * from / (2 * to) : index * from / to;
    *count = from < to ? 1 : (index + 1) * from / to - *first;
}

static size_t padded_length(int width, int height) {
    return (size_t)(width + TEXTURE_PADDING) * (height + TEXTURE_PADDING);
}

static struct image resample(const struct image *source, uint16_t *texels, int width, int height) {
    int stride = width + TEXTURE_PADDING;
    for (int y = 0; y < height + TEXTURE_PADDING; y++) {
        struct rect area;
        find_source_range(y, source->height, height, &area.y, &area.height);
        for (int x = 0; x < stride; x++) {
            if (x < width && y < height) {
                find_source_range(x, source->width, width, &area.x, &area.width);
                texels[y * stride + x] = average(source, area);
            } else {
                texels[y * stride + x] = texels[(y & (height - 1)) * stride + (x & (width - 1))];
            }
        }
    }
    return (struct image){texels, width, height, stride};
}

static int narrowing_count(int log2_size, int level) {
    return int_min(TEXTURE_NARROWINGS, log2_size - level + 1);
}

static size_t storage_length(int log2_size) {
    size_t length = 0;
    for (int level = 0; level <= log2_size; level++) {
        int size = 1 << (log2_size - level);
        for (int narrowing = 0; narrowing < narrowing_count(log2_size, level); narrowing++) {
            length += padded_length(size >> narrowing, size);
        }
    }
    return length;
}

static bool has_holes(const struct image *image) {
    uint16_t any = 0;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            any |= image_row(image, y)[x];
        }
    }
    return any >= TEXEL_TRANSPARENT;
}

size_t texture_bytes(int width, int height, int max_log2) {
    return storage_length(choose_log2_size(width, height, max_log2)) * sizeof(uint16_t);
}

bool texture_create(struct texture *texture, const struct image *source, int max_log2,
                    struct error *error) {
    int log2_size = choose_log2_size(source->width, source->height, max_log2);
    uint16_t *texels = calloc(storage_length(log2_size), sizeof *texels);
    *texture = (struct texture){.log2_size = log2_size, .storage = texels};
    if (texels == NULL) {
        return error_set(error, "out of memory for a texture");
    }
    for (int level = 0; level <= log2_size; level++) {
        /* Shrinking from a few levels up keeps rounding from adding up, at a bounded cost. */
        const struct image *larger = level == 0 ? source : texture->mipmaps[int_max(level - 3, 0)];
        int size = 1 << (log2_size - level);
        for (int narrowing = 0; narrowing < narrowing_count(log2_size, level); narrowing++) {
            const struct image *from = narrowing == 0 ? larger : texture->mipmaps[level];
            texture->mipmaps[level][narrowing] = resample(from, texels, size >> narrowing, size);
            texels += padded_length(size >> narrowing, size);
        }
    }
    texture->has_holes = has_holes(texture->mipmaps[0]);
    return true;
}

void texture_destroy(struct texture *texture) {
    free(texture->storage);
    *texture = (struct texture){0};
}
