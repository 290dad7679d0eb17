/* Which theme a floor has, and which of its styles each room. */
#pragma once

#include "generate/floor_plan.h"

/* With one of its skies. */
void theme_choose(struct floor_plan *plan);

/* Gives a room a piece, or none, and one of the theme's styles. */
void theme_style_room(struct floor_plan *plan, int room, const struct embedded_file *piece);
