/* A level in play. mechanism.h changes it; body.h, passage.h and trace.h ask about it. */
#pragma once

#include "base/error.h"
#include "level/level.h"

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
    uint8_t cells_left; /* counting the one it is moving into; 0 marks a free slot */
};

/* A door that is not shut. */
struct moving_door {
    int x, y;
    int ticks; /* into its cycle of opening, waiting and closing */
};

struct world {
    const struct level *level;
    struct grid grid;
    struct moving_wall moving_walls[MAX_MOVING_WALLS];
    struct moving_door *moving_doors; /* with room for every door of the level */
    int moving_door_count;
};

/* The level outlives the world. */
bool world_create(struct world *world, const struct level *level, struct error *error);
void world_destroy(struct world *world);

static inline const struct cell_kind *world_kind(const struct world *world, uint16_t cell) {
    return &world->level->kinds[cell_kind_index(cell)];
}

/* Any coordinates will do: past the map, everything is the open ground of its margin. */
static inline uint16_t world_cell(const struct world *world, int x, int y) {
    const struct grid *grid = &world->grid;
    return *grid_cell(grid, int_clamp(x, -1, grid->width), int_clamp(y, -1, grid->height));
}

static inline const struct cell_kind *world_kind_at(const struct world *world, int x, int y) {
    return world_kind(world, world_cell(world, x, y));
}

/* The push wall that is moving through a cell, or NULL. */
static inline const struct moving_wall *world_moving_wall(const struct world *world,
                                                          uint16_t cell) {
    bool is_crossed = cell_state(cell) != 0 && world_kind(world, cell)->shape == CELL_OPEN;
    return is_crossed ? &world->moving_walls[cell_state(cell) - 1] : NULL;
}
