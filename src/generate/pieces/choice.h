/* Which piece a room gets. */
#pragma once

#include "generate/floor_plan.h"

/* One that suits the room's part and the theme, and that no other room has; or NULL. */
const struct embedded_file *piece_choose(struct floor_plan *plan, int room);
