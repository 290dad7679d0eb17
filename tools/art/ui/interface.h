/* The pictures of data/ui. */
#pragma once

#include <stdbool.h>

/* Draws the fonts, the icons, the logos, the ending and the swatch of glowing colours into
 * `folder`. */
void interface_save(const char *folder);

void logos_save(const char *folder);
void ending_save(const char *folder);

/* A texel of the body font. Glyph 0 is the space. */
bool body_has_ink(int glyph, int x, int y);
