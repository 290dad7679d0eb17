/* Where a player who starts with nothing can get to, and where they could no longer finish from.
 * It takes time in proportion to the map. */
#pragma once

#include "bot/moves.h"

/* Each of the three sets has a bit for every set of abilities. */
struct reach_cell {
    uint16_t reached;
    uint16_t safe;    /* from here an exit can be reached; with no exit in the level, the start */
    uint16_t pending; /* whose search is to start here */
    uint8_t gives, needs; /* abilities */
    uint32_t moves;       /* a bit for each offset, once `has_moves` */
    bool has_moves;
    uint8_t pushes;  /* a bit for each direction in which the player could move this wall */
    uint8_t plugged; /* a bit for each direction in which a pushed wall bars entry */
};

struct reach {
    struct game *game; /* with the walls gone that the player can remove without a weapon */
    struct reach_cell *cells;
    bool has_exit;
};

/* The level parsed without errors. False when out of memory. Destroy it whatever the result. */
bool reach_search(struct reach *reach, const struct level *level);
void reach_destroy(struct reach *reach);

/* (x, y) is on the map. */
static inline struct reach_cell *reach_at(const struct reach *reach, int x, int y) {
    return &reach->cells[y * reach->game->world.grid.width + x];
}

/* The cell from which the move at that offset leads to (x, y), or NULL if there is none. */
static inline struct reach_cell *reach_origin(const struct reach *reach, int x, int y, int offset) {
    x -= move_offsets[offset].dx;
    y -= move_offsets[offset].dy;
    bool leads_here = grid_contains(&reach->game->world.grid, x, y) &&
                      (reach_at(reach, x, y)->moves >> offset & 1) != 0;
    return leads_here ? reach_at(reach, x, y) : NULL;
}
