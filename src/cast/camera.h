/* Where the picture is taken from, and how points land on it. */
#pragma once

#include "base/angle.h"

enum {
    SUBPIXEL_BITS = 8,
    SUBPIXEL_ONE = 1 << SUBPIXEL_BITS,
};

struct camera {
    fixed x, y, z; /* the eye; x and y lie inside the map */
    angle heading;
    angle fov;   /* horizontal, 15 to 140 degrees */
    fixed pitch; /* tangent of the angle looked up, -1 to 1; it moves the horizon down */
};

/* A camera aimed at a frame. A point at height z lands on row
 * horizon - focal * (z - eye) / depth, with depth measured along the heading. */
struct projection {
    struct camera camera;
    int width, height;
    fixed focal; /* pixels from the eye to the camera plane */
    int horizon; /* row, in subpixels; always a whole number of half pixels */
};

struct projection projection_make(const struct camera *camera, int width, int height);

/* 66 degrees on a 4:3 frame, and the same vertical view on wider ones. */
angle camera_default_fov(int width, int height);
