/* The colours of an XPM's palette. */
#pragma once

#include "base/span.h"

/* Reads what follows a pixel's characters, such as "c #ff8000" or "s edge m black c dark red", as
 * 0xRRGGBB. A transparent colour is given as COLOUR_KEY_DEFAULT. */
bool xpm_read_colour(struct span definition, uint32_t *rgb, struct error *error);
