/* The 64x64 textures, by family. Each drawing leaves the lighting to canvas_light(). */
#pragma once

#include "canvas.h"

enum {
    TEXTURE_SIZE = 64
};

struct drawing {
    const char *name; /* NULL ends a list */
    void (*draw)(struct canvas *canvas);
};

extern const struct drawing masonry_textures[];
extern const struct drawing metal_textures[];
extern const struct drawing machine_textures[];
extern const struct drawing door_textures[];
extern const struct drawing floor_textures[];
