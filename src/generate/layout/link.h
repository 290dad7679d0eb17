/* A link is a straight cut from the floor of one room to the floor of another, through their
 * walls and any empty cells between: an arch, a door, stairs, a lift or a window. */
#pragma once

#include "generate/layout/port.h"

struct link {
    struct port port;
    int length;          /* in cells, from the port on */
    int left, right;     /* lanes on either side of the port's */
    int from, to;        /* rooms */
    fixed from_z, to_z;  /* their floors */
    bool joins_doorways; /* both ends suit a doorway, and not only a window */
};

/* Finds what lies beyond a port, within `max_length` cells. False if that is no other room. */
bool link_find(const struct tilemap *tilemap, struct port port, int max_length, struct link *link);
/* Adds up to `lanes` on each side, as far as both rooms stay the same. */
void link_widen(const struct tilemap *tilemap, struct link *link, int lanes);

static inline int link_width(const struct link *link) {
    return link->left + 1 + link->right;
}

/* The lower of the ceilings at its ends, or of its walls' tops under the sky. */
fixed link_top(const struct tilemap *tilemap, const struct link *link);
/* Whether steps can make up the difference between its floors. */
bool link_can_be_walked(const struct link *link);

/* A ledge is too high to jump up, and has room to stand on it under `top`. */
static inline bool link_suits_ledge(fixed low_z, fixed high_z, fixed top) {
    return high_z - low_z >= FIXED_ONE && top - high_z >= FIXED_ONE;
}
