/* One try at a floor, through every stage. Nothing here checks the result. */
#pragma once

#include "generate/sketch.h"

/* Writes the level's text. False if the rooms did not fit together, or if the sketch has a fault.
 */
bool attempt_floor(struct sketch *sketch, uint32_t seed, int depth, int attempt, FILE *stream);
