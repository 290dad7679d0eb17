/* Plays the game from the map, by ordinary commands only. Where there is no exit to reach, it
 * tours the level for ever. */
#pragma once

#include "game/game.h"

struct autopilot;

/* For one game, which outlives it. NULL when out of memory. */
struct autopilot *autopilot_create(const struct game *game, struct error *error);
void autopilot_destroy(struct autopilot *autopilot); /* accepts NULL */

/* The command for the game's next tick. Allocates nothing. */
struct command autopilot_command(struct autopilot *autopilot);

/* What it is trying to do, such as "fetching key-red at 12,7". */
struct intention {
    char text[160];
};

struct intention autopilot_intention(const struct autopilot *autopilot);
