/* From a level that has been read back to the words for it. */
#pragma once

#include "editor/text/description.h"
#include "level/level.h"

const char *texture_text(const struct texture_reference *texture, struct string_pool *strings);

/* Gives `cell` the kind's shape, heights, textures and mechanisms, wherever they came from. */
void kind_describe(const struct level *level, const struct cell_kind *kind,
                   struct string_pool *strings, struct description *cell);
