/* A slow ray tracer in double precision that follows one pixel at a time through three
 * dimensions. It shares no code with the casters or the renderer. It takes the light map's samples
 * as given, and blends them at the very point that it sees. */
#pragma once

#include "render/scene.h"

/* A point on a surface, with all that decides its light. */
struct reference_point {
    enum {
        LIT_FULLY,   /* the sky, or a sprite that glows */
        LIT_AS_SIDE, /* of the cell that it is seen from */
        LIT_AS_PANE, /* by the floor before it */
        LIT_AS_SPRITE,
        LIT_AS_ROOFTOP,
        LIT_AS_KIND, /* by its mean, where x-ray is inside a wall */
    } lit;
    int side;
    int kind; /* of that cell */
    double at[3];
    double depth;
};

/* A pixel's channel is its texel's, from 0 to 255, times `gain`, plus `haze`. Red comes first. */
struct reference_light {
    double gain[3], haze[3];
    double glow; /* the least gain of a texel that glows */
};

struct reference_layer {
    struct reference_point point;
    uint16_t texel;
    bool is_minified; /* a mipmap may blur its texel */
};

/* The pixel is the mean of the two layers, which differ only in x-ray. */
struct reference_pixel {
    struct reference_layer front, behind;
    bool is_unsure; /* a mipmap may have closed a hole in front of it, or opened one */
};

/* (x, y) is in pixels from the frame's top left corner; centres are at halves. */
struct reference_pixel reference_trace(const struct scene *scene, int width, int height, double x,
                                       double y);

/* For a level that names its fog's colour, or has no fog. */
struct reference_light reference_light_at(const struct scene *scene, struct reference_point point);

/* From 0 to 255. Channel 0 is red. */
double reference_shade(uint16_t texel, const struct reference_light *light, int channel);
