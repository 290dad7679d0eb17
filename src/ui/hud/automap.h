/* The map of what the player has seen. Its cost follows the screen's size, not the level's. */
#pragma once

#include "game/appearance.h"
#include "ui/draw/canvas.h"
#include "ui/hud/automap_view.h"

/* Covers the frame. Returns a bit for each enum map_feature that it shows, for the legend. */
unsigned automap_draw(const struct canvas *canvas, const struct game *game, const struct pose *pose,
                      const struct automap_view *map);

/* The level's name, figures and briefing, cut off the top of `space`. */
void automap_draw_heading(const struct canvas *canvas, struct rect *space, const struct game *game,
                          const struct automap_view *map);

/* The legend and a line of help, which may be NULL, cut off the bottom. */
void automap_draw_footer(const struct canvas *canvas, struct rect *space, unsigned features,
                         const char *help);
