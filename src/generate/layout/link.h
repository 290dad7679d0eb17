/* A link is a straight cut from the floor of one room to the floor of another, through their
 * walls and any empty cells between: an arch, a door, stairs, a lift or a window. */
#pragma once

#include "generate/floor_plan.h"

/* A wall cell, and the way out through it. */
struct port {
    int at;
    enum direction way;
};

static inline enum direction port_way_in(struct port port) {
    return (port.way + 2) % DIRECTION_COUNT;
}

static inline int port_inside(struct port port) {
    return port.at - tilemap_step(port.way, 0);
}

static inline int port_outside(struct port port) {
    return port.at + tilemap_step(port.way, 0);
}

static inline fixed port_floor_z(const struct tilemap *tilemap, struct port port) {
    return tilemap_z(tilemap, port_inside(port));
}

struct link {
    struct port port;
    int length;          /* in cells, from the port on */
    int left, right;     /* lanes on either side of the port's */
    int from, to;        /* rooms */
    fixed from_z, to_z;  /* their floors */
    bool joins_doorways; /* both ends suit a doorway, and not only a window */
};

enum link_kind {
    LINK_ARCH, /* with stairs, if the floors differ */
    LINK_DOOR,
    LINK_LIFT,
    LINK_LEDGE,    /* down which the player can drop */
    LINK_SHORTCUT, /* a door that opens only from `to` */
    LINK_LOCK,     /* whichever the graph has for `to` */
    LINK_PUSH_WALL,
    LINK_CRACKED_WALL,
    LINK_DUCT,
    LINK_WINDOW,
};

enum {
    MAX_PORTS = 512
};

/* Whether it is a wall with this glyph, between two other walls, and with no wall inside it. */
bool port_can_be_cut(const struct tilemap *tilemap, struct port port, char glyph);
/* Whether, as well, there is level floor inside it that can be walked to. */
bool port_suits_doorway(const struct tilemap *tilemap, struct port port, char glyph);

/* Lists those of a room that suit a doorway and have an empty cell outside. If the room has walls
 * with the glyph `marked`, only they count. */
int ports_list(const struct tilemap *tilemap, int room, char marked, struct port ports[MAX_PORTS]);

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

void link_cut(struct floor_plan *plan, const struct link *link, enum link_kind kind);
