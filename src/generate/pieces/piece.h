/* Chooses a piece for a room, and turns its text into cells. */
#pragma once

#include "generate/floor_plan.h"

/* One that suits the room's part and the theme, and that no other room has; or NULL. */
const struct embedded_file *piece_choose(struct floor_plan *plan, int room);

/* Lays the piece of a dressed room on `plan->piece`, perhaps stretched, but neither turned nor
 * raised. Sets the room's entrance to a cell of that tilemap. */
void piece_lay_out(struct floor_plan *plan, int room);
