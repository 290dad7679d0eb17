/* A level as its file describes it. Play never changes one; see world.h. */
#pragma once

#include "base/angle.h"
#include "world/cell.h"
#include "world/thing.h"

/* Both count from 1. */
struct file_position {
    int line, column;
};

enum texture_source {
    TEXTURE_BUILT_IN,
    TEXTURE_COLOUR,
    TEXTURE_FILE,
};

struct texture_reference {
    enum texture_source source;
    char *name; /* a built-in name, or a path relative to the level */
    uint32_t rgb;
    struct file_position position;
};

struct placed_thing {
    enum thing_kind kind;
    int x, y;
    enum direction facing;
};

struct level {
    char name[64];
    uint32_t fingerprint; /* equal for files that describe the same level */
    struct grid grid;
    struct cell_kind kinds[MAX_CELL_KINDS];
    int kind_count;
    struct texture_reference *textures;
    int texture_count;
    struct texture_reference sky;
    struct placed_thing *things;
    int thing_count;
    int start_x, start_y;
    enum direction start_facing;
    fixed fog_distance;  /* where light has faded to nothing; 0 for no fading */
    fixed view_distance; /* where rays give up */
    int par_seconds;
    int music; /* a track number */
};
