/* A picture in the making. It wraps round at its edges, so that what is drawn on it tiles. */
#pragma once

#include "palette.h"

#include <stdbool.h>

struct paint {
    enum ramp ramp;
    double shade;
    double height; /* in texels, towards the viewer */
    bool glows;    /* takes no light, shadow or dirt */
};

struct canvas {
    int width, height;
    struct paint *texels;
};

static inline struct paint paint(enum ramp ramp, double shade, double height) {
    return (struct paint){ramp, shade, height, false};
}

static inline struct paint glow(enum ramp ramp, double shade) {
    return (struct paint){ramp, shade, 0, true};
}

/* Starts out transparent. Ends the program when out of memory. */
struct canvas canvas_create(int width, int height);
void canvas_destroy(struct canvas *canvas);

struct paint *canvas_at(const struct canvas *canvas, int x, int y);

/* Turns heights into highlights and shadows, lit from the top left, and haloes what glows. */
void canvas_light(struct canvas *canvas);

/* Writes FOLDER/NAME.bmp, with 8 bits a texel. Ends the program when it cannot. */
void canvas_save(const struct canvas *canvas, const char *folder, const char *name);
