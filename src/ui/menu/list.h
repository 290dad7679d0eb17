/* The items of a menu page, in columns. */
#pragma once

#include "ui/draw/canvas.h"
#include "ui/menu/menu.h"

/* The size that would show every item whole. */
int menu_list_width(const struct canvas *canvas, const struct menu *menu);
int menu_list_height(const struct canvas *canvas, const struct menu *menu);

/* In a smaller box it shows the rows round the selected one, and a scroll bar. */
void menu_list_draw(const struct canvas *canvas, struct rect box, const struct menu *menu);
