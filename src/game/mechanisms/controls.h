/* Switches and terminals. Each goes by its index among the level's controls. */
#pragma once

#include "game/game.h"

#define USE_REACH FIXED(8, 5)

/* False for scenery that has yet to arrive, or has been destroyed. */
bool control_is_present(const struct game *game, const struct placed_control *control);

/* The one within reach of someone who stands at `feet` and faces that way, or -1. */
int control_find(const struct game *game, struct point3 feet, fixed eye_height, angle heading);

/* Whether using it would fire its event, given any key that it needs. */
bool control_can_be_pressed(const struct game *game, int index);

void control_use(struct game *game, int index);

/* Lets switches spring back, and closes a terminal that the player has walked away from. */
void controls_tick(struct game *game);
