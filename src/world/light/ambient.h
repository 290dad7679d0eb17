/* The light that comes from nowhere in particular: a cell's `light`, blended with its neighbours'
 * and darker in corners. */
#pragma once

#include "world/light/side.h"

struct ambient {
    struct colour colour;
    int sunlight; /* the `light` that the sun has here, where it reaches */
    int sky;      /* of SAMPLE_ONE: how much of this place is outdoors */
};

/* What the spots of one cell share. */
struct ambient_cell {
    const struct cell_kind *around[3][3]; /* [y][x], with the cell itself in the middle */
    struct ambient corners[2][2];         /* [y][x] */
    fixed door_gap;
    bool has_one_level; /* its corners are alike */
    bool is_even; /* all round it is the same kind, so all its floor and ceiling get the same */
};

struct ambient ambient_of_kind(const struct level *level, const struct cell_kind *kind);

/* For a cell that is not a wall. */
void ambient_cell_survey(struct ambient_cell *cell, const struct world *world, int x, int y);

struct ambient ambient_at(const struct ambient_cell *cell, const struct spot *spot);

/* The share of that, of FIXED_ONE, which is left in a corner. */
fixed ambient_openness(const struct ambient_cell *cell, const struct spot *spot);

/* East and west faces are darker, which shows the edges of an evenly lit room. */
static inline int ambient_on_side(int ambient, int side) {
    return side == EAST || side == WEST ? ambient * 3 / 4 : ambient;
}
