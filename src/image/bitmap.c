#include "image/bitmap.h"

#include "base/limits.h"

#include <inttypes.h>
#include <stdlib.h>

bool bitmap_check_size(int64_t width, int64_t height, struct error *error) {
    if (width < 1 || height < 1) {
        return error_set(error, "damaged: its size is given as %" PRId64 "x%" PRId64, width,
                         height);
    }
    if (width > MAX_IMAGE_SIDE || height > MAX_IMAGE_SIDE) {
        return error_set(error,
                         "too large: %" PRId64 "x%" PRId64 " is over the limit of %dx%d; "
                         "scale it down",
                         width, height, MAX_IMAGE_SIDE, MAX_IMAGE_SIDE);
    }
    return true;
}

static void *allocate_pixels(int width, int height, size_t pixel_bytes, struct error *error) {
    void *pixels = calloc((size_t)width * height, pixel_bytes);
    if (pixels == NULL) {
        error_set(error, "out of memory for a %dx%d image", width, height);
    }
    return pixels;
}

struct rgba *rgba_allocate(int width, int height, struct error *error) {
    return allocate_pixels(width, height, sizeof(struct rgba), error);
}

bool bitmap_allocate(struct bitmap *bitmap, int width, int height, struct error *error) {
    uint16_t *texels = allocate_pixels(width, height, sizeof *texels, error);
    *bitmap = (struct bitmap){{texels, width, height, width}, texels};
    return texels != NULL;
}

static bool uses_alpha(const struct rgba *pixels, int count) {
    for (int i = 0; i < count; i++) {
        if (pixels[i].alpha != 0) {
            return true;
        }
    }
    return false;
}

bool bitmap_create(struct bitmap *bitmap, const struct rgba *pixels, int width, int height,
                   int32_t key, struct error *error) {
    if (!bitmap_allocate(bitmap, width, height, error)) {
        return false;
    }
    int least_opaque_alpha = uses_alpha(pixels, width * height) ? 128 : 0;
    for (int i = 0; i < width * height; i++) {
        int32_t rgb = pixels[i].red << 16 | pixels[i].green << 8 | pixels[i].blue;
        bool transparent = rgb == key || pixels[i].alpha < least_opaque_alpha;
        bitmap->storage[i] = texel_from_rgb(rgb) | (transparent ? TEXEL_TRANSPARENT : 0);
    }
    return true;
}

void bitmap_destroy(struct bitmap *bitmap) {
    free(bitmap->storage);
    *bitmap = (struct bitmap){0};
}

int texels_pack(uint16_t *texels, int count) {
    int length = 0;
    for (int i = 0; i < count; i++) {
        if (texels[i] < TEXEL_TRANSPARENT) {
            texels[length++] = texels[i];
        } else if (length > 0 && texels[length - 1] > TEXEL_TRANSPARENT &&
                   texels[length - 1] < UINT16_MAX) {
            texels[length - 1]++;
        } else {
            texels[length++] = TEXEL_TRANSPARENT + 1;
        }
    }
    return length;
}

bool bitmap_unpack(struct bitmap *bitmap, const uint16_t *packed, int width, int height,
                   struct error *error) {
    if (!bitmap_allocate(bitmap, width, height, error)) {
        return false;
    }
    uint16_t *texels = bitmap->storage;
    for (int i = 0; i < width * height; packed++) {
        if (*packed < TEXEL_TRANSPARENT) {
            texels[i++] = *packed;
            continue;
        }
        for (int end = i + *packed - TEXEL_TRANSPARENT; i < end; i++) {
            texels[i] = TEXEL_TRANSPARENT;
        }
    }
    return true;
}
