/* A scene that any raycaster can draw: a square hall of pillars, one tile high, and a walk round
 * its middle. The middle looks the same whatever the hall's size. */
#pragma once

#include <math.h>

enum {
    HALL_SIDE = 24, /* unless said */
    HALL_WALL_KINDS = 4,
    HALL_LAP_FRAMES = 150,
    HALL_PILLAR_SPACING = 6,
};

struct hall_pose {
    double x, y;
    double heading; /* radians, from +x towards +y */
};

static inline const char *hall_wall_texture(int kind) {
    return (const char *[]){"brick", "panel", "stone", "steel"}[kind - 1];
}

/* 0 for open floor, or a kind of wall from 1. Pillars are two tiles square. */
static inline int hall_cell(int side, int x, int y) {
    if (x == 0 || y == 0 || x == side - 1 || y == side - 1) {
        return 1;
    }
    int shift = HALL_PILLAR_SPACING * HALL_WALL_KINDS * side - side / 2 + 1;
    int across = x + shift, down = y + shift;
    if (across % HALL_PILLAR_SPACING >= 2 || down % HALL_PILLAR_SPACING >= 2) {
        return 0;
    }
    return 1 + (across / HALL_PILLAR_SPACING + down / HALL_PILLAR_SPACING) % HALL_WALL_KINDS;
}

/* Round the middle pillar, turning twice a lap so as to face both towards it and away. */
static inline struct hall_pose hall_pose(int side, int frame) {
    double bearing = 2 * M_PI * frame / HALL_LAP_FRAMES;
    return (struct hall_pose){side / 2.0 + 3 * cos(bearing), side / 2.0 + 3 * sin(bearing),
                              2 * bearing};
}
