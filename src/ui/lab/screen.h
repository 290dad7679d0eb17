/* Lays out the open view of the lab: a heading, one or two panes, and notes beneath. */
#pragma once

#include "ui/lab/page.h"

void lab_screen_lay_out(struct lab_screen *screen);

/* Fills the backdrop and the canvas. */
void lab_screen_draw(struct lab_screen *screen);
