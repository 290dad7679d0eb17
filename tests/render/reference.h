/* A slow ray tracer in double precision that follows one pixel at a time through three
 * dimensions. It shares no code with the casters or the renderer. */
#pragma once

#include "render/scene.h"

struct reference_layer {
    double channels[3]; /* red, green and blue, 0 to 255 */
    double depth;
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
