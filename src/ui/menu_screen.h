/* How the pages of menu.h look. */
#pragma once

#include "ui/canvas.h"
#include "ui/menu.h"

/* Shades the whole frame, and lays the page out inside `space`, scrolling it if need be. */
void menu_draw(const struct canvas *canvas, struct rect space, const struct menu *menu);
