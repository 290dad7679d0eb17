/* The BMPs under data/, which bmp2c turned into arrays at build time. */
#pragma once

#include "base/image.h"

struct builtin_image {
    const char *folder; /* under data/, such as "textures" */
    const char *name;   /* the file's, without ".bmp" */
    struct image image;
};

extern const struct builtin_image builtin_images[];
extern const int builtin_image_count;

/* Ignores case. NULL when there is none. */
const struct image *builtin_image_find(const char *folder, const char *name);
