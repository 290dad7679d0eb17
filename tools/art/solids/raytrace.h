/* Follows one ray into a model and works out the colour that it sees. */
#pragma once

#include "model.h"
#include "paint/canvas.h"

struct ray {
    struct vec origin, direction;
    double texel; /* the width of one at the model's distance, in the model's units */
};

/* The paint's height is minus the distance in texels. CLEAR when the ray meets nothing. */
struct paint trace_ray(const struct model *model, struct ray ray);
