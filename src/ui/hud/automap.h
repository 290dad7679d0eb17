/* The map of what the player has seen. Its cost follows the screen's size, not the level's. */
#pragma once

#include "game/appearance.h"
#include "ui/draw/canvas.h"

/* Covers the frame, and cuts its heading off the top of `space`. */
void automap_draw(const struct canvas *canvas, struct rect *space, const struct game *game,
                  const struct pose *pose);
