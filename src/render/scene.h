/* Everything that one frame shows of the world. */
#pragma once

#include "base/image.h"
#include "base/limits.h"
#include "cast/caster.h"
#include "render/textures/texture_set.h"
#include "world/light/upkeep.h"

enum {
    MAX_SPRITES = 4 * MAX_THINGS, /* a level's things, and room for all that play adds */
    MAX_SCENE_MARKS = 256,
};

/* An image that always faces the camera. */
struct sprite {
    struct sheet_frame frame;
    fixed x, y, z;   /* the middle of its bottom edge */
    bool is_glowing; /* ignores the light and the fog */
};

/* A picture that lies on whatever wall or riser is in its plane. */
struct decal {
    struct sheet_frame frame;
    struct point3 at; /* its middle */
    enum direction facing;
    fixed width;
};

/* A round patch of darkness on the floors that are at its height. */
struct floor_shadow {
    struct point3 at;
    fixed radius;
};

/* An image in front of everything, placed in pixels of the frame: the gun. */
struct held_picture {
    struct sheet_frame frame;
    int x, y;   /* of its top left corner */
    int height; /* 0 for no picture; the width follows from it */
    struct light light;
};

struct scene {
    const struct world *world;
    const struct texture_set *textures;
    const struct lightmap *lightmap; /* up to date with the world */
    struct camera camera;
    const struct caster *caster;
    struct precision precision; /* for caster_coarse only */
    uint32_t ticks;             /* the time, for textures that move, */
    fixed tick_fraction;        /* and how far it is past that */
    /* Each of these lists may hold what is out of view. */
    const struct sprite *sprites;
    int sprite_count;          /* up to MAX_SPRITES */
    const struct decal *marks; /* over the level's own pictures, and the later over the earlier */
    int mark_count;            /* up to MAX_SCENE_MARKS */
    const struct floor_shadow *shadows;
    int shadow_count; /* up to MAX_SPRITES */
    struct held_picture held;
    bool is_simply_lit; /* each kind of cell has one light a side */
    bool xray;
};
