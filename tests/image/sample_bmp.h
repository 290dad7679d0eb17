/* Makes BMP files in memory. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    SAMPLE_RLE8 = 1,
    SAMPLE_RLE4 = 2,
    SAMPLE_MASKS = 3,
    SAMPLE_ALPHA_MASKS = 6,
};

struct sample_recipe {
    int info_size; /* 0 for the usual 40 bytes */
    int32_t width, height;
    int bits, compression;
    uint32_t masks[4];
    int palette_size; /* entry i has the colour sample_palette_colour(i) */
    int gap;          /* bytes before the pixels */
    const void *pixels;
    size_t pixels_size;
};

/* For a recipe whose pixels are a string literal. */
#define SAMPLE_PIXELS(literal) .pixels = (literal), .pixels_size = sizeof(literal) - 1

struct sample_bmp {
    uint8_t bytes[4096];
    size_t size;
};

/* 0xRRGGBB, whose RGB555 value is `index`. */
uint32_t sample_palette_colour(int index);

struct sample_bmp sample_bmp_make(const struct sample_recipe *recipe);
