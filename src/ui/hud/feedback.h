/* What a fight tells the player without words: the crosshair, hits given and taken, pick-ups. */
#pragma once

#include "cast/camera.h"
#include "game/appearance.h"
#include "ui/draw/canvas.h"

/* Pixels from the middle of the frame to the edge of where a shot can land. */
int crosshair_radius(const struct projection *projection, fixed spread);

void crosshair_draw(const struct canvas *canvas, const struct projection *projection,
                    const struct appearance *appearance);

/* Glows at the frame's edges, and an arrow towards whatever last hurt the player. */
void flashes_draw(const struct canvas *canvas, const struct appearance *appearance);
