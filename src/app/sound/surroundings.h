/* Which ambiences the player can hear, from the cells and things nearby. */
#pragma once

#include "audio/ambience/ambience.h"

struct game;

/* Sound goes round corners, but not through walls or shut doors. Allocates nothing. */
struct ambience_levels surroundings_listen(const struct game *game);
