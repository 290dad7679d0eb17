/* The places in a room's walls where a doorway, a window or a picture could go. */
#pragma once

#include "generate/cells/tilemap.h"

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
