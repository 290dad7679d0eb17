/* The cells from which a player can use a switch or a terminal. */
#pragma once

#include "bot/moves.h"

enum {
    CONTROL_OFFSET_COUNT = 8
};

/* From a control to each cell that might be one, or the other way. The nearest come first. */
extern const struct move_offset control_offsets[CONTROL_OFFSET_COUNT];

/* Whether a player in the middle of cell (x, y) could use one of the level's controls.
 * The cell is at one of those offsets from it. */
bool control_is_within_reach(const struct game *game, int index, int x, int y);
