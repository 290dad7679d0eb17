/* Everything in play that is neither the player nor a wall. */
#pragma once

#include "base/angle.h"
#include "world/thing.h"

struct entity {
    enum thing_kind kind;
};

struct projectile {
    int ticks_left;
};

struct effect {
    int ticks_left;
};
