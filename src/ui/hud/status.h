/* The strip along the bottom: health, armour, keys, weapons and ammunition. */
#pragma once

#include "game/appearance.h"
#include "ui/draw/canvas.h"

int status_height(const struct canvas *canvas);

/* Cuts what it uses off the bottom of `space`. */
void status_draw(const struct canvas *canvas, struct rect *space, const struct game *game,
                 const struct appearance *appearance);
