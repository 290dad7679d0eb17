/* Who can go from one cell to the next: the one rule behind path finding and reachability. */
#pragma once

#include "world/world.h"

struct traveller {
    fixed height;
    fixed step_up;
    fixed step_down;    /* SKY_Z for one who does not mind falling */
    bool opens_doors;   /* without this, only a fully open door is a way through */
    unsigned keys;      /* of key_bit() */
    bool avoids_damage; /* does not step onto a floor that hurts, unless already on one */
};

/* Whether one standing in cell (x, y) can enter its neighbour in `direction`, opening a door if
 * need be. Any coordinates will do. */
bool passage_is_open(const struct world *world, int x, int y, enum direction direction,
                     const struct traveller *traveller);

/* The same for any two kinds, with a door as it stands at the start of the level. */
bool passage_is_open_between(const struct cell_kind *from, const struct cell_kind *to,
                             enum direction direction, const struct traveller *traveller);
