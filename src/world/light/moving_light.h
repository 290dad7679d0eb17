/* A light that lasts for one frame: a muzzle flash, a bolt or an explosion. */
#pragma once

#include "world/sight.h"

enum {
    MAX_MOVING_LIGHTS = 6
};

#define MAX_MOVING_LIGHT_RADIUS FIXED(6, 1)

struct moving_light {
    struct point3 at; /* in the open air */
    uint32_t rgb;
    fixed radius; /* up to MAX_MOVING_LIGHT_RADIUS */
};
