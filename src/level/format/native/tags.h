/* A cell has one tag, yet may be given several: by its glyph, by lines of [places], and by the
 * floor that it fits in with. The last one counts, except that a tag which is only for things and
 * lights does not take a cell out of a moving floor, and a floor's does not take a thing's own. */
#pragma once

#include "level/format/native/glyph_map.h"

/* Once the events are read and the places applied. The others go by what this finds. */
void tags_find_uses(struct builder *builder, const struct glyph_map *map);

/* `ground` is the glyph whose area the cell is part of, or `glyph` itself. Notes a cell that has
 * to leave a moving floor. */
tag_id tags_choose_for_cell(struct builder *builder, const struct glyph *glyph,
                            const struct glyph *ground);

/* For the glyph's thing or light. */
tag_id tags_choose_for_contents(const struct builder *builder, const struct glyph *glyph);

bool tags_is_spawned(const struct builder *builder, tag_id tag);
