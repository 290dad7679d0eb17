/* The baseline: a raycaster as the tutorials teach it, walking round the hall. Textured walls,
 * floor and ceiling, and nothing else. */
#pragma once

#include "race.h"

struct contender textbook_contender(struct error *error);
