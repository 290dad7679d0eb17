/* Tells the versions of a level apart, so that a time is compared only with others on the same. */
#pragma once

#include "level/level.h"

enum {
    /* What a level was when times did not yet name their layout. */
    FIRST_LAYOUT = 0
};

/* For level `number` of a pack. It follows the ground plan, the floors' heights and the
 * start, and not textures, light or things. */
uint32_t layout_of(const struct level *level, int number);
