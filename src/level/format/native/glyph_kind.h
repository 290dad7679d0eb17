/* From a glyph's attributes to a kind of cell: this is where every default is decided. */
#pragma once

#include "level/format/native/surroundings.h"

/* The index of the kind, which is added to the level if it is new. */
kind_id glyph_kind(struct builder *builder, const struct glyph *glyph,
                   const struct surroundings *surroundings);
