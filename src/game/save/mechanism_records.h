/* The records of a save that hold events, sectors, switches and the things that are yet to come. */
#pragma once

#include "game/game.h"

void mechanism_records_print(const struct game *game, FILE *stream);

/* Passes over any other record. False for one that cannot be true of this level. */
bool mechanism_records_read(struct game *game, struct span word, struct span pairs);

/* Once every record is read. */
void mechanism_records_finish(struct game *game);
