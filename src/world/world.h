/* A level in play: its own copy of the level's cells and kinds, and whatever is moving in them.
 * mover.h and the functions here change it; body.h, passage.h and sight.h ask about it. */
#pragma once

#include "base/error.h"
#include "level/level.h"

enum mover_type {
    MOVER_DOOR, /* from when it starts to open until it is shut again */
    /* A full tile of wall on its way out of cell (x, y). Both cells that it overlaps are open. */
    MOVER_WALL,
};

/* Each cell that a mover is in carries its number, which is its index in the list plus one. */
struct mover {
    enum mover_type type;
    int x, y;
    int ticks;       /* into a door's cycle, or into a wall's crossing of one cell */
    fixed travelled; /* by the leaf or the wall, 0 to FIXED_ONE; it follows from `ticks` */

    /* Of a wall. */
    enum direction direction;
    kind_id kind;
    int cells_left; /* counting the one that it is moving into */
};

/* How one of the level's lights has been left. */
struct light_state {
    uint8_t percent; /* of its full strength */
    bool is_broken;  /* and so out for good */
};

/* A floor or ceiling on its way. */
struct slide {
    fixed goal;
    fixed speed; /* tiles a tick; 0 at rest */
};

enum crusher {
    CRUSHER_OFF,
    CRUSHER_FALLING,
    CRUSHER_RISING,
    CRUSHER_STOPPING, /* rising for the last time */
};

/* What events and lifts have done to a sector; see sector.h. All zero is as the level has it. */
struct sector_state {
    struct slide floor, ceiling;
    enum crusher crusher;
    int wait_ticks;          /* of a lift or crusher */
    enum door_control doors; /* DOOR_BY_HAND until an event has worked them */
    bool has_damage;
    int damage;
};

struct switch_state {
    bool is_on;
    int ticks; /* until one that repeats springs back */
};

struct kind_heights {
    fixed floor_z, top_z, roof_z;
};

struct world {
    const struct level *level;
    struct grid grid;
    struct cell_kind *kinds; /* as many as the level has */
    struct mover *movers;
    int mover_count, mover_capacity;
    struct light_state *lights; /* as many as the level has, like the next two */
    struct sector_state *sectors;
    struct switch_state *switches;        /* by control */
    struct kind_heights *earlier_heights; /* by kind: before its latest step */
};

/* The level outlives the world. */
bool world_create(struct world *world, const struct level *level, struct error *error);
void world_destroy(struct world *world);

/* These move the floor or the ceiling of one kind, or of every cell with a tag. A ceiling pushes
 * its roof up, and neither passes the other. Bodies in those cells are the caller's business. */
void world_set_kind_floor(struct world *world, kind_id id, fixed z);
void world_set_kind_ceiling(struct world *world, kind_id id, fixed z);
void world_set_floor(struct world *world, tag_id tag, fixed z);
void world_set_ceiling(struct world *world, tag_id tag, fixed z);

/* Dims, restores or switches off every light with a tag. */
void world_set_lights(struct world *world, tag_id tag, int percent);

static inline int world_light_percent(const struct world *world, int light) {
    return world->lights[light].is_broken ? 0 : world->lights[light].percent;
}

static inline const struct cell_kind *world_kind(const struct world *world, cell_code cell) {
    return &world->kinds[cell_kind_id(cell)];
}

/* Any coordinates will do: past the map, everything is the open ground of its margin. */
static inline cell_code world_cell(const struct world *world, int x, int y) {
    const struct grid *grid = &world->grid;
    return *grid_cell(grid, int_clamp(x, -1, grid->width), int_clamp(y, -1, grid->height));
}

static inline const struct cell_kind *world_kind_at(const struct world *world, int x, int y) {
    return world_kind(world, world_cell(world, x, y));
}

/* NULL unless a mover of that type is in the cell. */
static inline const struct mover *world_mover(const struct world *world, cell_code cell,
                                              enum mover_type type) {
    int number = cell_mover_number(cell);
    return number > 0 && world->movers[number - 1].type == type ? &world->movers[number - 1] : NULL;
}

/* How far a door's leaf has slid towards greater x or y, up to FIXED_ONE; 0 for any other cell. */
static inline fixed world_door_gap(const struct world *world, cell_code cell) {
    const struct mover *door = world_mover(world, cell, MOVER_DOOR);
    return door != NULL ? door->travelled : 0;
}

/* Whether cell (x, y) holds a door that is anything short of fully open. */
static inline bool world_door_is_in_way(const struct world *world, int x, int y) {
    cell_code cell = world_cell(world, x, y);
    return world_kind(world, cell)->shape == CELL_DOOR && world_door_gap(world, cell) < FIXED_ONE;
}
