#include "sample_bmp.h"

#include <string.h>

static void put(struct sample_bmp *bmp, uint32_t value, int size) {
    for (int i = 0; i < size; i++) {
        bmp->bytes[bmp->size++] = (uint8_t)(value >> (8 * i));
    }
}

static void put_at(struct sample_bmp *bmp, size_t position, uint32_t value) {
    size_t size = bmp->size;
    bmp->size = position;
    put(bmp, value, 4);
    bmp->size = size;
}

uint32_t sample_palette_colour(int index) {
    return (index >> 5) << 11 | (index & 31) << 3;
}

/* Writes the longest form, then cuts it to size. */
static void put_info(struct sample_bmp *bmp, const struct sample_recipe *recipe, int info_size) {
    size_t start = bmp->size;
    put(bmp, info_size, 4);
    put(bmp, recipe->width, info_size == 12 ? 2 : 4);
    put(bmp, recipe->height, info_size == 12 ? 2 : 4);
    put(bmp, 1, 2);
    put(bmp, recipe->bits, 2);
    put(bmp, recipe->compression, 4);
    put_at(bmp, start + 32, recipe->palette_size);
    for (int i = 0; i < 4; i++) {
        put_at(bmp, start + 40 + 4 * i, recipe->masks[i]);
    }
    bmp->size = start + info_size;
    if (info_size == 40 && recipe->masks[0] != 0) {
        bmp->size += recipe->compression == SAMPLE_ALPHA_MASKS ? 16 : 12;
    }
}

struct sample_bmp sample_bmp_make(const struct sample_recipe *recipe) {
    struct sample_bmp bmp = {.bytes = "BM", .size = 14};
    put_info(&bmp, recipe, recipe->info_size == 0 ? 40 : recipe->info_size);
    for (int i = 0; i < recipe->palette_size; i++) {
        put(&bmp, sample_palette_colour(i), recipe->info_size == 12 ? 3 : 4);
    }
    bmp.size += recipe->gap;
    put_at(&bmp, 10, bmp.size);
    if (recipe->pixels != NULL) {
        memcpy(bmp.bytes + bmp.size, recipe->pixels, recipe->pixels_size);
        bmp.size += recipe->pixels_size;
    }
    put_at(&bmp, 2, bmp.size);
    return bmp;
}
