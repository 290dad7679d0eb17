/* What a level fixes to its cells without changing their kinds: lights and pictures. */
#pragma once

#include "level/cell.h"

enum light_mount {
    MOUNT_THING,
    MOUNT_FLOOR,
    MOUNT_CEILING,
    MOUNT_AIR,     /* halfway up an open cell */
    MOUNT_FACE,    /* of a wall, door or grate */
    MOUNT_OPENING, /* where the sky's light comes in under a roof */
    MOUNT_COUNT,
};

struct placed_light {
    struct glow glow;
    enum light_mount mount;
    int x, y; /* the cell that it is in */
    /* From there to the face that it belongs to, or to the roofed cell that it lights. */
    enum direction direction;
    int thing; /* for MOUNT_THING, an index into the level's things */
    tag_id tag;
};

/* A sign, poster or switch on one side of a cell. */
struct placed_picture {
    texture_id picture; /* an index into the level's textures */
    int x, y;
    enum direction facing;
    fixed z;                    /* of its middle */
    fixed width;                /* 0 for the picture's own */
    texture_id picture_when_on; /* differs only for a switch that shows how it stands */
};
