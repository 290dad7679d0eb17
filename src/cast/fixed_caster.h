#pragma once

#include "cast/caster.h"

enum {
    FIXED_RAY_BITS = 28 /* fraction bits of a ray's direction */
};

/* Starts a ray in the camera's cell. */
void fixed_ray_start(const struct cast_view *view, struct ray *ray, int32_t along_x,
                     int32_t along_y);
