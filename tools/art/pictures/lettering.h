/* Words for signs and posters. Each is centred on `middle`, and keeps the heights under it. */
#pragma once

#include "paint/canvas.h"

/* In the game's body font, whose capitals are seven texels high. */
void lettering_large(struct canvas *canvas, int middle, int top, const char *text,
                     struct paint ink);

/* Capitals and spaces only, five texels high. */
void lettering_small(struct canvas *canvas, int middle, int top, const char *text,
                     struct paint ink);
