/* A game's state, apart from its level, as records. */
#pragma once

#include "game/game.h"

/* Equal states give equal text, on every CPU. */
void state_print(const struct game *game, FILE *stream);

/* Passes over lines that are no records of a game. It adjusts what today's definitions no longer
 * allow, and notes what it has to leave out. NULL, with an error in `report`, for records that no
 * game could have written. */
struct game *state_read(struct span records, const struct level *level, struct report *report);
