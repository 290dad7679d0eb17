/* A decoded image that owns its texels, and the rules that make a pixel transparent. */
#pragma once

#include "base/image.h"

/* A key is the 0xRRGGBB colour that stands for transparency. */
enum {
    COLOUR_KEY_DEFAULT = 0xff00ff,
    COLOUR_KEY_NONE = -1,
};

struct bitmap {
    struct image image;
    uint16_t *storage;
};

/* What the decoders produce. */
struct rgba {
    uint8_t red, green, blue, alpha;
};

/* Fails, naming the limit, for a size that no image may have. */
bool bitmap_check_size(int64_t width, int64_t height, struct error *error);

/* Room for a decoder's output, all transparent black, for the caller to free; or NULL. */
struct rgba *rgba_allocate(int width, int height, struct error *error);

/* All black, for a decoder to fill in. */
bool bitmap_allocate(struct bitmap *bitmap, int width, int height, struct error *error);

/* A pixel is transparent where it has the colour `key` or an alpha below 128, except that an
 * alpha of zero everywhere counts as opaque: many programs write that for "unused". */
bool bitmap_create(struct bitmap *bitmap, const struct rgba *pixels, int width, int height,
                   int32_t key, struct error *error);
void bitmap_destroy(struct bitmap *bitmap);

/* Packing writes each run of transparent texels as one, with its length in place of a colour. It
 * works in place, and returns how many are left. */
int texels_pack(uint16_t *texels, int count);
bool bitmap_unpack(struct bitmap *bitmap, const uint16_t *packed, int width, int height,
                   struct error *error);
