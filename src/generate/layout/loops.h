/* Turns the tree of rooms into a graph with loops, none of which gets round a lock. */
#pragma once

#include "generate/floor_plan.h"

/* Makes the graph's loops where it can, and a few more where rooms happen to touch. False if the
 * floor is left with none of the graph's. */
bool loops_make(struct floor_plan *plan);
