/* The furthest that the player's body can jump, which is well beyond what moves.h asks of anyone.
 * It errs on the long side: it is for finding what a bold player could skip. */
#pragma once

#include "bot/moves.h"

enum {
    LONG_JUMP_CELLS = 10 /* along either axis, however far the fall */
};

/* Whether there is anything beside a cell to jump over, or up onto. */
bool long_jump_can_start(const struct game *game, int x, int y);

bool long_jump_is_possible(const struct game *game, struct cell_position from,
                           struct cell_position to);
