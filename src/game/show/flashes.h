/* Brief lights, and how the player wants them shown. */
#pragma once

#include "defs/def.h"
#include "world/sight.h"

struct game;

/* Zero is the default. */
enum flashes {
    FLASHES_OFF = -1,
    FLASHES_GENTLE,
    FLASHES_FULL,
};
