/* The 64x64 textures, by family. Each drawing leaves the lighting to canvas_light(). */
#pragma once

#include "paint/canvas.h"

enum {
    TEXTURE_SIZE = 64
};

struct drawing {
    const char *name; /* NULL ends a list */
    void (*draw)(struct canvas *canvas);
};

/* A loop, saved as a row of frames. */
struct animation {
    const char *name; /* NULL ends a list */
    /* `time` is the frame's number over their count. */
    void (*draw)(struct canvas *canvas, double time);
    int frames;
};

extern const struct drawing masonry_textures[];
extern const struct drawing metal_textures[];
extern const struct drawing machine_textures[];
extern const struct drawing door_textures[];
extern const struct drawing floor_textures[];
extern const struct drawing ceiling_textures[];
extern const struct drawing works_textures[];
extern const struct drawing polished_textures[];
extern const struct animation circuit_textures[];
extern const struct animation liquid_textures[];
extern const struct animation console_textures[];
extern const struct animation engine_textures[];

void drawing_save(const struct drawing *drawing, const char *folder);

/* Draws them all into `folder`. */
void textures_save(const char *folder);
