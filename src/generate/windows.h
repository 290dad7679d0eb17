/* Openings that can be seen through, but not passed. */
#pragma once

#include "generate/sketch.h"

/* Between rooms that touch, so that the player sees places before reaching them. */
void windows_cut_inner(struct sketch *sketch);

/* Onto the ground outside the map. No room may be added after these. */
void windows_cut_outer(struct sketch *sketch);
