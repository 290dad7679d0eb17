/* The player's body, and how commands move it. */
#pragma once

#include "base/angle.h"
#include "game/inventory.h"

struct pose {
    fixed x, y, z; /* the eye, with smoothed steps, crouching and the dip on landing */
    angle heading;
    fixed pitch; /* tangent of the angle looked up */
};

struct player {
    struct pose pose, previous_pose; /* after this tick, and after the one before */
    struct inventory inventory;
};
