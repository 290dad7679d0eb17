/* A passage winds through the empty cells between two rooms, with stairs if it needs them. */
#pragma once

#include "generate/floor_plan.h"

/* Adds it as a room. With `is_one_way`, its last door opens only for a player who comes from
 * `from`. False, having changed nothing, if there is no short way. */
bool passage_dig(struct floor_plan *plan, int from, int to, bool is_one_way);
