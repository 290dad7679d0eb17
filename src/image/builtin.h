/* The BMPs under data/, which bmp2c turned into arrays at build time. */
#pragma once

#include "image/bitmap.h"

struct builtin_image {
    const char *folder; /* under data/, such as "textures" */
    const char *name;   /* the file's, without ".bmp" */
    struct image image;
    bool is_packed; /* as texels_pack() does it; sprites are, being mostly transparent */
};

extern const struct builtin_image builtin_images[];
extern const int builtin_image_count;

/* These ignore case. NULL when there is none. */
const struct builtin_image *builtin_find(const char *folder, const char *name);
/* For a folder that is not packed. */
const struct image *builtin_image_find(const char *folder, const char *name);

/* Only a packed one is given storage of its own. */
bool builtin_load(struct bitmap *bitmap, const struct builtin_image *builtin, struct error *error);
