/* The textures that a level names, loaded and ready to draw. */
#pragma once

#include "image/texture.h"

struct texture_set {
    struct texture *textures; /* by texture_id */
    int count;
    /* One full turn, from north clockwise, with its bottom row on the horizon. Any size. */
    struct image sky;
};
