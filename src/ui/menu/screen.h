/* How the pages of menu.h look. */
#pragma once

#include "ui/draw/canvas.h"
#include "ui/menu/menu.h"

/* Whether the page keeps to the left half, so that the level can be watched playing itself. */
bool menu_stands_aside(const struct canvas *canvas, const struct menu *menu);

/* Shades the whole frame, and lays the page out inside `space`, scrolling it if need be. */
void menu_draw(const struct canvas *canvas, struct rect space, const struct menu *menu);
