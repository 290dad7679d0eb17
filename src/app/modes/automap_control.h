/* Zooming and panning the automap, while play goes on. */
#pragma once

#include "app/services.h"

/* False for a control that does not zoom, or that the player has bound to something else. */
bool automap_zoom(struct automap_view *map, int control, enum player_action action);

/* While the gun would be raised, whatever walks or turns pans the map instead, and is taken out of
 * the command. Walking brings the map back to the player. */
void automap_steer(struct automap_view *map, struct command *command, const struct game *game,
                   struct aim_settings aim);

struct automap_help {
    char text[96];
};

/* The line that says how, for the kind of device that was used last. */
struct automap_help automap_help(const struct automap_view *map, const struct services *services);
