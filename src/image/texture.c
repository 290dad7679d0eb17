#include "image/texture.h"

#include "base/fixed.h"

#include <stdlib.h>

enum {
    /* Small images of odd sizes are enlarged further, so that their texels stay nearly even. */
    UNEVEN_MIN_LOG2 = 8,
    /* A wall's light changes only from one row of texels to the next, even in a plain colour. */
    MIN_LOG2 = 6,
};

_Static_assert(1 << TEXTURE_MAX_LOG2 <= MAX_RESAMPLED_WIDTH, "any texture can be resampled");

static bool is_power_of_two(int value) {
    return (value & (value - 1)) == 0;
}

static int choose_log2_size(int width, int height, int max_log2) {
    int log2_size = int_max(int_log2(2 * int_max(width, height) - 1), MIN_LOG2);
    if (!is_power_of_two(width) || !is_power_of_two(height)) {
        log2_size = int_max(log2_size, UNEVEN_MIN_LOG2);
    }
    return int_clamp(int_min(log2_size, max_log2), 0, TEXTURE_MAX_LOG2);
}

static size_t padded_length(int width, int height) {
    return (size_t)(width + TEXTURE_PADDING) * (height + TEXTURE_PADDING);
}

static struct image resample(const struct image *source, uint16_t *texels, int width, int height) {
    int stride = width + TEXTURE_PADDING;
    texels_resample(texels, stride, width, height, source);
    for (int y = 0; y < height + TEXTURE_PADDING; y++) {
        for (int x = y < height ? width : 0; x < stride; x++) {
            texels[y * stride + x] = texels[(y & (height - 1)) * stride + (x & (width - 1))];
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
    bool any = false;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            any |= image_row(image, y)[x] == TEXEL_HOLE;
        }
    }
    return any;
}

size_t texture_bytes(int width, int height, int max_log2) {
    return storage_length(choose_log2_size(width, height, max_log2)) * sizeof(uint16_t);
}

bool texture_create(struct texture *texture, const struct image *source,
                    const struct glow_colours *colours, int max_log2, struct error *error) {
    int log2_size = choose_log2_size(source->width, source->height, max_log2);
    uint16_t *texels = calloc(storage_length(log2_size), sizeof *texels);
    *texture = (struct texture){.log2_size = log2_size, .storage = texels};
    uint16_t *prepared = calloc((size_t)source->width * source->height, sizeof *prepared);
    if (texels == NULL || prepared == NULL) {
        free(prepared);
        return error_set(error, "out of memory for a texture");
    }
    texture->has_glow = texels_prepare(prepared, source->width, source, colours);
    const struct image whole = {prepared, source->width, source->height, source->width};
    for (int level = 0; level <= log2_size; level++) {
        /* Shrinking from a few levels up keeps rounding from adding up, at a bounded cost. */
        const struct image *larger = level == 0 ? &whole : texture->mipmaps[int_max(level - 3, 0)];
        int size = 1 << (log2_size - level);
        for (int narrowing = 0; narrowing < narrowing_count(log2_size, level); narrowing++) {
            const struct image *from = narrowing == 0 ? larger : texture->mipmaps[level];
            texture->mipmaps[level][narrowing] = resample(from, texels, size >> narrowing, size);
            texels += padded_length(size >> narrowing, size);
        }
    }
    free(prepared);
    texture->has_holes = has_holes(texture->mipmaps[0]);
    return true;
}

void texture_destroy(struct texture *texture) {
    free(texture->storage);
    *texture = (struct texture){0};
}
