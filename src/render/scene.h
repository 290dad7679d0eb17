/* Everything that one frame shows of the world. */
#pragma once

#include "base/image.h"
#include "base/limits.h"
#include "cast/caster.h"
#include "render/texture_set.h"
#include "world/world.h"

enum {
    SPRITE_TEXELS_PER_TILE = 64,
    MAX_SPRITES = 4 * MAX_THINGS, /* a level's things, and room for all that play adds */
};

/* An image that always faces the camera. */
struct sprite {
    struct image frame;
    fixed x, y, z;   /* the middle of its bottom edge */
    bool is_glowing; /* ignores the cell's light and the fog */
};

/* An image in front of everything, placed in pixels of the frame: the gun. */
struct held_picture {
    struct image frame;
    int x, y;   /* of its top left corner */
    int height; /* 0 for no picture; the width follows from it */
    int light;  /* 0 to LIGHT_FULL */
};

struct scene {
    const struct world *world;
    const struct texture_set *textures;
    struct camera camera;
    const struct caster *caster;
    struct precision precision;   /* for caster_coarse only */
    const struct sprite *sprites; /* in any order, in view or not */
    int sprite_count;             /* up to MAX_SPRITES */
    struct held_picture held;
    int extra_light; /* added to every cell's light, for muzzle flashes; 0 to LIGHT_FULL */
    bool xray;
};
