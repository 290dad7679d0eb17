/* A picture in the making. It wraps round at its edges, so that what is drawn on it tiles. */
#pragma once

#include "palette.h"

#include <stdbool.h>

struct paint {
    enum ramp ramp;
    double shade;
    double height; /* in texels, towards the viewer */
    bool is_flat;  /* takes no highlight, shadow or dirt */
    bool glows;    /* stays bright in the game, whatever the light */
};

struct canvas {
    int width, height;
    struct paint *texels;
};

static inline struct paint paint(enum ramp ramp, double shade, double height) {
    return (struct paint){ramp, shade, height, false, false};
}

static inline struct paint flat(enum ramp ramp, double shade) {
    return (struct paint){ramp, shade, 0, true, false};
}

/* Only for what gives off light, and only in the ramps that glowing.c lists. */
static inline struct paint glow(enum ramp ramp, double shade) {
    return (struct paint){ramp, shade, 0, true, true};
}

/* Starts out transparent. Ends the program when out of memory. */
struct canvas canvas_create(int width, int height);
void canvas_destroy(struct canvas *canvas);

struct paint *canvas_at(const struct canvas *canvas, int x, int y);

/* Turns heights into highlights and shadows, lit from the top left, and haloes what glows. */
void canvas_light(struct canvas *canvas);

/* The game's lighting mostly darkens, so this makes the middle shades a little too bright. */
void canvas_brighten(struct canvas *canvas);

/* Copies as much of `frame` as fits to `sheet`, from column `left` on. */
void canvas_paste(struct canvas *sheet, int left, const struct canvas *frame);
