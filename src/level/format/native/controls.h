/* Lists a native level's switches and terminals. */
#pragma once

#include "level/format/native/attributes.h"

/* Does nothing for a glyph that is neither. If it has a thing, that has just been added. */
void controls_add(struct builder *builder, const struct glyph *glyph, int x, int y,
                  struct file_position position);

/* Once they are all added. */
void controls_sort(struct builder *builder);
