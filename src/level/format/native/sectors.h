/* Gathers the cells of each tag and each lift of a native level. */
#pragma once

#include "level/format/builder.h"

/* Once the grid is filled. Lift cells that touch and have the same two ends become one lift, with
 * kinds of its own. False if the level has no sectors to go on with. */
bool sectors_list(struct builder *builder);
