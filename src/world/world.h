/* A level in play: doors slide, walls move and break. */
#pragma once

#include "base/error.h"
#include "world/level.h"

enum {
    MAX_MOVING_WALLS = 8
};

/* A push wall on its way: a full tile of wall, `travelled` past cell (x, y). The two cells it
 * overlaps hold open kinds, with the wall's index plus one as their state. */
struct moving_wall {
    int x, y;
    enum direction direction;
    fixed travelled; /* 0 up to FIXED_ONE */
    uint8_t kind;
};

struct world {
    const struct level *level;
    struct grid grid;
    struct moving_wall moving_walls[MAX_MOVING_WALLS];
};

/* The level outlives the world. */
bool world_create(struct world *world, const struct level *level, struct error *error);
void world_destroy(struct world *world);

static inline const struct cell_kind *world_kind(const struct world *world, uint16_t cell) {
    return &world->level->kinds[cell_kind_index(cell)];
}
