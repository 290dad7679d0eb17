/* Turns a piece's text into cells. */
#pragma once

#include "generate/floor_plan.h"

/* Lays the piece of a styled room on `plan->piece`, neither turned nor raised. Sets the room's
 * entrance to a cell of that tilemap. */
void piece_lay_out(struct floor_plan *plan, int room);
