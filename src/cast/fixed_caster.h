#pragma once

#include "cast/caster.h"

enum {
    FIXED_RAY_BITS = 28 /* fraction bits of a ray's direction */
};

/* A ray in the camera's cell. */
struct ray fixed_ray_make(const struct cast_view *view, int32_t along_x, int32_t along_y);
