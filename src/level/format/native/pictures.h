/* Hangs the pictures of a native level on its walls. */
#pragma once

#include "level/format/native/attributes.h"

/* Once the grid is filled, for a cell whose glyph has a picture. */
void pictures_hang(struct builder *builder, const struct glyph *glyph, int x, int y,
                   struct file_position position);
