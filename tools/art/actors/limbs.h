/* The arms and legs that upright robots share. */
#pragma once

#include "actors.h"

struct legs {
    struct material armour, trim, boot;
    double hip_height, stance, stride;
    double girth;
};

void add_legs(struct joint root, struct pose pose, struct legs legs);

/* Two bones of `length`, with the elbow out and down. */
void add_arm(struct joint trunk, struct material armour, struct vec shoulder, struct vec hand,
             double length, double girth);
